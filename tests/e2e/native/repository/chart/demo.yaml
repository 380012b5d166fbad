winner: demo
fromDemo: true
