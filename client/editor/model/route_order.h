// The order of a draft's set pieces and chalk marks, which the game takes as Tansy's route.
#pragma once

#include "editor/model/draft.h"

// Lists them by how far each is from the start, through open tiles and doors. A stage with no set piece is
// left as it is.
void route_order_sort(Draft *draft);
