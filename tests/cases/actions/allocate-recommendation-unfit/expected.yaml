status: paused
