The two pieces agree at delta:
  - "huber_loss: size <= delta -> size < delta"
