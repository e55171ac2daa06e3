#include "net/request.h"

const char *const ROLE_NAMES[ROLE_COUNT] = {"hero", "understudy", "audience"};
