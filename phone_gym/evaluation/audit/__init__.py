"""Tests a task's checks against the truth. docs/audit.md describes how."""

from phone_gym.evaluation.audit.findings import Finding, Tally
from phone_gym.evaluation.audit.on_device import audit_on_device
from phone_gym.evaluation.audit.suite import audit

__all__ = ["Finding", "Tally", "audit", "audit_on_device"]
