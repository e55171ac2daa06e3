// The name by which the manual's recipe, and the foes written from it, include the shared AI.
#pragma once

#include "sim/foe_ai.h"
