"""Policies, and training them with Stable-Baselines3 or RLlib."""
