// The version of the sim's rules. It rises whenever the same inputs would give a different game, and the
// protocol's version follows it.
#pragma once

enum { RULES_VERSION = 2 };
