"""Simulators that differ from ours where we could only guess what an iPhone does."""

from phone_gym.simulator.variants.phone import VARIANTS, Variant

__all__ = ["VARIANTS", "Variant"]
