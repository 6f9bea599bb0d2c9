- id: first-look
  kind: context-shift
  word: bat
  sentences:
    animal: [dark, caves, hide, the, bat]
    sport: [pitchers, fear, his, swinging, bat]
  vectors:
    bat: [1.3, 1.3]
    dark: [2.0, 0.15]
    caves: [2.8, 0.6]
    hide: [1.0, 0.13]
    the: [0.42, 0.12]
    pitchers: [0.45, 2.8]
    fear: [0.9, 0.5]
    his: [0.45, 0.13]
    swinging: [0.95, 1.85]
