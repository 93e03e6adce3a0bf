"""Computer players. Each reads one seat's view and nothing else."""
