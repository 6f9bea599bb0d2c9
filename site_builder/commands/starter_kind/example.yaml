scores: {mat: 2.0, sofa: 1.0, floor: 0.5, moon: -1.0}
