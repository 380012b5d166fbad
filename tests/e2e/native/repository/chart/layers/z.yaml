{winner: z, z: true}
