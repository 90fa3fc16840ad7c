cli-error = error
cli-bad-fen = --fen: { $reason }
