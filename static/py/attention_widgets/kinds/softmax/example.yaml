scores: {mat: 1.5, sofa: 0.5, moon: -1}
