{winner: shared, shared: true}
