#include "net/room_setup.h"

const char *const ROLE_NAMES[ROLE_COUNT] = {"hero", "understudy", "audience"};
