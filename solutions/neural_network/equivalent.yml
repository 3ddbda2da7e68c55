The two lists always have the same length:
  - "_forward: zip(coefs[:-1], intercepts[:-1], strict=True) -> zip(coefs[:-1], intercepts[:-1])"
  - "_forward: zip(coefs[:-1], intercepts[:-1], strict=True) -> zip(coefs[:-1], intercepts[:-1], strict=False)"
  - "backpropagate: zip(inputs[::-1], coefs[::-1], strict=True) -> zip(inputs[::-1], coefs[::-1])"
  - "backpropagate: zip(inputs[::-1], coefs[::-1], strict=True) -> zip(inputs[::-1], coefs[::-1], strict=False)"
