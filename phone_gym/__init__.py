"""Gymnasium environments for training and evaluating agents on an iPhone."""

from phone_gym.core.actions import Action
from phone_gym.core.device import Device
from phone_gym.core.errors import DeviceError, TaskError
from phone_gym.envs import PhoneEnv
from phone_gym.envs.registry import register_bundled as _register_bundled
from phone_gym.envs.registry import register_tasks, task_ids
from phone_gym.tasks.plugins import register_check, register_step

__all__ = [
    "Action",
    "Device",
    "DeviceError",
    "PhoneEnv",
    "TaskError",
    "register_check",
    "register_step",
    "register_tasks",
    "task_ids",
]

_register_bundled()
