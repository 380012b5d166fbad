"""What a resource may wait for although no dependency says so. This holds resources back; it moves none."""
