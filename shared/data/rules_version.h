// The version of the sim's rules. It rises whenever the same inputs would give a different game, and the
// protocol's version follows it.
#pragma once

// -DMATINEE_RULES_VERSION=N builds the rules that are prepared but not yet released. Whatever would change
// the wire or a state hash waits behind a test of this number.
#ifndef RULES_VERSION
#define RULES_VERSION 1
#endif
