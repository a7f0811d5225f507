"""A scene as shapes."""

from ruleskit.text.language import Translation

from . import park, ring
from .scenes import RingScene, Scene
from .shapes import Picture


def draw(scene: Scene, language: Translation) -> Picture:
    return ring.draw(scene.ring, language, scene.chase) if isinstance(scene, RingScene) else park.draw(scene, language)
