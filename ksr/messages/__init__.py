"""The message catalogue: everything ksr itself says, in English and German, one module per topic.

A message's name is the code of the faults that give it.
"""

import sys

from ksr.phrases import Phrase


def name_of(message: Phrase) -> tuple[str, str] | None:
    """The topic and the name under which it stands in the catalogue."""
    for module_name, module in sys.modules.copy().items():
        package, _, topic = module_name.rpartition(".")
        for name, each in vars(module).copy().items() if package == __name__ else ():
            if isinstance(each, Phrase) and each and each == message:
                return topic, name
    return None
