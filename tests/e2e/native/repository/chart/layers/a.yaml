{winner: a, a: true}
