{winner: b, b: true}
