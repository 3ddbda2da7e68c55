title: Toy course
timezone: Europe/Berlin
limits: {seconds: 1, memory_mb: 200}
forbid: [sklearn]
allow: [sklearn.base, sklearn.utils]
parts:
  - title: Basics
    exercises:
      averages:
        title: Averages
        tasks:
          mean: 2
          spread: 1
          centre: 2
      extremes:
        title: Extremes
        tasks:
          largest: 1.5
