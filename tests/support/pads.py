"""A gamepad for the viewer's tests: one of SDL's own virtual devices. Linux only."""

import ctypes

import pygame


class Pad:
    def __init__(self, viewer):
        self._viewer, self._sdl = viewer, ctypes.CDLL(pygame.base.__file__)
        index = self._sdl.SDL_JoystickAttachVirtual(1, 6, 15, 0)  # a gamepad's axes and buttons
        self._sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self._device = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._instance = self._sdl.SDL_JoystickInstanceID(self._device)
        viewer.wait(0)

    def push(self, x, y):
        for axis, value in enumerate((x, y)):
            self._sdl.SDL_JoystickSetVirtualAxis(self._device, axis, round(value * 32767))
        self._viewer.wait(0)

    def hold(self, name, is_down=True):
        button = getattr(pygame, f"CONTROLLER_BUTTON_{name.upper()}")
        self._sdl.SDL_JoystickSetVirtualButton(self._device, button, is_down)
        self._viewer.wait(0)

    def tap(self, *names):
        for name in names:
            self.hold(name)
            self.hold(name, False)

    def unplug(self):
        instances = map(self._sdl.SDL_JoystickGetDeviceInstanceID, range(9))
        self._sdl.SDL_JoystickDetachVirtual([*instances].index(self._instance))
        self._viewer.wait(0)
