cli-error = virhe
cli-bad-fen = --fen: { $reason }
