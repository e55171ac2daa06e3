// The panel of properties, with a page each for the selected object, the stage and its tuning.
#pragma once

#include "editor/viewport.h"
#include "editor/widgets.h"

typedef enum {
    PROPERTY_PAGE_STAGE,
    PROPERTY_PAGE_OBJECT,
    PROPERTY_PAGE_TUNING,
    PROPERTY_PAGE_COUNT
} PropertyPage;

// A row is a PropertyId, or one of these.
enum { ROW_WIDTH = PROPERTY_COUNT, ROW_HEIGHT };

// It starts as its two pointers and zeros.
typedef struct {
    Workspace *workspace;
    Viewport *viewport;
    PropertyPage page;
    const json_t *last_selected; // only compared, to notice a new selection
} PropertyPane;

void property_pane_lay_out(PropertyPane *pane, Widgets *widgets);
// All but its widgets.
void property_pane_draw(const PropertyPane *pane, bool focused);

// Each of these is one undo step.
// To the next value if `direction` is 1, or the previous if -1.
void property_pane_step(PropertyPane *pane, int32_t row, int32_t direction);
void property_pane_reset(PropertyPane *pane, int32_t row);
// Empty text resets a property. False, with a message shown, if the row needs a number and this is none.
bool property_pane_set_typed(PropertyPane *pane, int32_t row, const char *text);

// Whether the row's value can be typed; and if so, its present value as text.
bool property_pane_typed_value(const PropertyPane *pane, int32_t row, char *text, size_t size);
const char *property_row_label(int32_t row);
// With the range of a number.
UiText property_row_typing_help(int32_t row);
