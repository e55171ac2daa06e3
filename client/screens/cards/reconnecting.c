#include "screens/cards/reconnecting.h"

#include "base/words.h"
#include "net/request.h"

#define CARD ((Rect){CENTRE_X - 300, 190, 600, 320})
#define BUTTON ((Rect){CENTRE_X - 190, 440, 380, 40})

bool reconnecting_is_cancelled(const Touch *touch)
{
    return touch->gesture.kind == GESTURE_PAUSE || (touch->clicked && rect_holds(BUTTON, touch->pointer));
}

void reconnecting_draw(const Kit *kit, int32_t seconds_left)
{
    print_dim(kit, DIM_BEHIND_CARD);
    float y =
        print_notice(kit, CARD, TR("Reconnecting"),
                     TR("The line has dropped, and we are calling back. Your seat is being kept, with all "
                        "that you had."));
    Rect fuse = {CENTRE_X - 220, y + 44, 440, 8};
    Phrase left = phrase(TR_COUNTED("%d second left", "%d seconds left", seconds_left), seconds_left);
    print_figures(kit, left.text, (Slug){{CENTRE_X, y + 28}, 24, COLOUR_INK, ALIGN_CENTRE, fuse.width});
    shape_rect(kit->canvas, fuse, COLOUR_BUFF);
    fuse.width *= clamp_float((float)seconds_left / HOLD_SECONDS, 0, 1);
    shape_rect(kit->canvas, fuse, COLOUR_PLUM);
    Hint cancel = {.key = input_key_name(kit->input, 0, ACTION_PAUSE), .words = TR("Cancel, and leave")};
    print_slip(kit, &cancel, 1, rect_centre(BUTTON), COLOUR_GILT);
}
