// The dialog shown while the client reconnects.
#include "screens/overlays/overlays.h"

#include "base/translation.h"
#include "net/room_setup.h"

#define DIALOG ((Rect){CENTRE_X - 300, 190, 600, 320})
#define CANCEL_BUTTON ((Rect){CENTRE_X - 190, 440, 380, 40})

bool reconnecting_is_cancelled(const UiEvent *event)
{
    return event->nav.action == NAV_PAUSE || (event->clicked && rect_contains(CANCEL_BUTTON, event->pointer));
}

void reconnecting_draw(const UiContext *ui, int32_t seconds_left)
{
    ui_dim(ui, DIM_BEHIND_DIALOG);
    float y = ui_draw_dialog(
        ui, DIALOG, TR("Reconnecting"),
        TR("The connection to the server was lost. Your seat and your progress are kept meanwhile."));
    Rect bar = {CENTRE_X - 220, y + 44, 440, 8};
    UiText left = ui_format(TR_COUNTED("%d second left", "%d seconds left", seconds_left), seconds_left);
    ui_draw_figures(ui, left.text, (LabelStyle){{CENTRE_X, y + 28}, 24, COLOUR_INK, ALIGN_CENTRE, bar.width});
    shape_rect(ui->canvas, bar, COLOUR_BUFF);
    bar.width *= clamp_float((float)seconds_left / SEAT_HOLD_SECONDS, 0, 1);
    shape_rect(ui->canvas, bar, COLOUR_PLUM);
    KeyHint cancel = {.key = input_key_name(ui->input, 0, ACTION_PAUSE), .text = TR("Cancel and leave")};
    ui_draw_hint_panel(ui, &cancel, 1, rect_centre(CANCEL_BUTTON), COLOUR_GILT);
}
