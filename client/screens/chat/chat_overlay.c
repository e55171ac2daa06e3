#include "screens/chat/chat_overlay.h"

#include "screens/chat/chat_rows.h"
#include "screens/chat/chat_text.h"
#include "screens/ui/display_names.h"

#define FIELD_PANEL ((Rect){CENTRE_X - 260, 672, 520, 44})
#define LINE_SECONDS 7.0F
#define ROW_READING_SECONDS 2.0F
#define FADE_SECONDS 0.6F
#define HECKLE_SECONDS 2.8F

enum { ROWS_LEFT = 914, ROWS_WIDTH = 352, RECENT_LINES = 8 };
enum { PLACARD_X = 190, PLACARD_WIDTH = 270, PLACARD_HEIGHT = 46, PLACARD_TOP = 618 };

static Sound sound_of(const ChatLine *line, PersonId me)
{
    static const Sound HECKLES[HECKLE_COUNT] = {[HECKLE_BRAVO] = SOUND_CLAP,
                                                [HECKLE_BOO] = SOUND_BOO,
                                                [HECKLE_BEHIND_YOU] = SOUND_GASP,
                                                [HECKLE_ENCORE] = SOUND_APPLAUSE};
    static const Sound OTHERS[CHAT_KIND_COUNT] = {
        [CHAT_SAID] = SOUND_READ, [CHAT_NOTICE] = SOUND_CALL_BELL, [CHAT_JOINED] = SOUND_DOOR};
    if (line->kind == CHAT_HECKLED)
        return HECKLES[line->detail];
    if (line->kind == CHAT_REFUSED)
        return SOUND_MENU_REFUSE;
    return line->person == me ? SOUND_NONE : OTHERS[line->kind];
}

void chat_overlay_update(ChatOverlay *overlay, const UiContext *ui, const RoomState *room)
{
    for (; overlay->seen < room->chat->count; overlay->seen++) {
        const ChatEntry *entry = chat_log_entry(room->chat, overlay->seen);
        Sound sound = entry ? sound_of(&entry->line, room->me->id) : SOUND_NONE;
        // What was read in the lobby is not shown again in the match.
        overlay->arrived_at[overlay->seen % CHAT_LOG_LINES] = room->view->in_lobby ? -INFINITY : ui->seconds;
        if (sound != SOUND_NONE)
            ui_play_sound(ui, sound);
    }
}

static float age_of(const ChatOverlay *overlay, const UiContext *ui, int32_t number)
{
    return ui_seconds_since(ui, overlay->arrived_at[number % CHAT_LOG_LINES]);
}

// A longer line is left up for longer.
static float opacity_of(const ChatOverlay *overlay, const UiContext *ui, const RoomState *room,
                        int32_t number)
{
    enum { LETTERS_PER_SECOND = 20 };
    float reading = (float)SDL_utf8strlen(chat_log_entry(room->chat, number)->line.text) / LETTERS_PER_SECOND;
    return ease((LINE_SECONDS + reading - age_of(overlay, ui, number)) / FADE_SECONDS);
}

// The HUD announces who comes and goes, and a heckle has its placard.
static bool is_listed(ChatKind kind)
{
    return kind != CHAT_HECKLED && kind != CHAT_JOINED && kind != CHAT_LEFT;
}

// If the newest line has more rows than there is room for, it is scrolled through from its start.
static int first_row_shown(const ChatOverlay *overlay, const UiContext *ui, const ChatRows *rows,
                           int capacity)
{
    int32_t newest = rows->rows[rows->count - 1].number;
    int start = rows->count - 1;
    while (start > 0 && rows->rows[start - 1].number == newest)
        start--;
    int rows_read = (int)fminf(age_of(overlay, ui, newest) / ROW_READING_SECONDS, CHAT_ROW_CAP);
    return min_i32(max_i32(0, rows->count - capacity), start + max_i32(0, rows_read - 1));
}

static void draw_lines(const ChatOverlay *overlay, const UiContext *ui, const RoomState *room,
                       FreeSpace space, bool typing)
{
    float bottom = space.bottom - 3;
    ChatRows rows = {.width = ROWS_WIDTH};
    for (int32_t number = max_i32(0, overlay->seen - RECENT_LINES); number < overlay->seen; number++) {
        const ChatEntry *entry = chat_log_entry(room->chat, number);
        if (entry && is_listed(entry->line.kind) && (typing || opacity_of(overlay, ui, room, number) > 0))
            chat_rows_add(&rows, ui, &entry->line, number);
    }
    if (rows.count == 0)
        return;
    int count = min_i32(rows.count, (int)(bottom - space.top - 2) / CHAT_ROW_HEIGHT);
    int first = first_row_shown(overlay, ui, &rows, count);
    Rect panel = {ROWS_LEFT - 10, bottom - (float)(2 + count * CHAT_ROW_HEIGHT), rows.width + 20,
                  (float)(count * CHAT_ROW_HEIGHT + 2)};
    float before = canvas_opacity(
        ui->canvas, typing ? 1 : opacity_of(overlay, ui, room, rows.rows[rows.count - 1].number));
    ui_draw_plain_panel(ui, panel, COLOUR_PAPER);
    // A tab of colour, so that it is not taken for one of the HUD's strips.
    shape_rect(ui->canvas, (Rect){panel.x, panel.y + 2, 5, panel.height - 4}, COLOUR_WIRE);
    for (int row = 0; row < count; row++) {
        canvas_opacity(ui->canvas, typing ? 1 : opacity_of(overlay, ui, room, rows.rows[first + row].number));
        chat_row_draw(&rows, first + row, ui, room->view,
                      (Vec){panel.x + 10, panel.y + 1 + (float)(row * CHAT_ROW_HEIGHT)});
    }
    canvas_opacity(ui->canvas, before);
}

// Somebody in the stalls holds it up on a stick.
static void draw_placard(const UiContext *ui, const ChatLine *line, float age, FreeSpace space)
{
    float raised = ease(age / 0.2F) * ease((HECKLE_SECONDS - age) / 0.3F);
    float top = clamp_float(PLACARD_TOP, space.top, space.bottom - PLACARD_HEIGHT);
    Rect placard = {PLACARD_X - PLACARD_WIDTH / 2.0F + 5 * sinf(age * 9),
                    mix_float(space.bottom, top, raised), PLACARD_WIDTH, PLACARD_HEIGHT};
    Vec foot = rect_foot(placard);
    Rect clip = canvas_clip(ui->canvas, (Rect){0, 0, CANVAS_WIDTH, space.bottom});
    shape_line(ui->canvas, foot, (Vec){PLACARD_X, foot.y + 70}, 9, COLOUR_CREAM);
    shape_line(ui->canvas, foot, (Vec){PLACARD_X, foot.y + 70}, 5, COLOUR_BRASS);
    ui_draw_plain_panel(ui, placard, line->detail == HECKLE_BOO ? COLOUR_WARNING : COLOUR_GILT);
    ui_draw_label(ui, heckle_text((Heckle)line->detail),
                  (LabelStyle){{foot.x, placard.y + 23}, 22, COLOUR_PLUM, ALIGN_CENTRE, PLACARD_WIDTH - 20});
    ui_draw_shortened(
        ui, person_title(line->name, line->person).text, FACE_ITALIC,
        (LabelStyle){{foot.x, placard.y + 40}, 15, COLOUR_INK, ALIGN_CENTRE, PLACARD_WIDTH - 20});
    canvas_clip(ui->canvas, clip);
}

static void draw_newest_heckle(const ChatOverlay *overlay, const UiContext *ui, const RoomState *room,
                               FreeSpace space)
{
    for (int32_t number = overlay->seen - 1; number >= 0 && age_of(overlay, ui, number) < HECKLE_SECONDS;
         number--) {
        const ChatEntry *entry = chat_log_entry(room->chat, number);
        if (!entry)
            return;
        if (entry->line.kind == CHAT_HECKLED) {
            draw_placard(ui, &entry->line, age_of(overlay, ui, number), space);
            return;
        }
    }
}

void chat_overlay_draw(const ChatOverlay *overlay, const ChatField *field, const UiContext *ui,
                       const RoomState *room, FreeSpace space)
{
    draw_lines(overlay, ui, room, space, field->open);
    draw_newest_heckle(overlay, ui, room, space);
    if (!field->open)
        return;
    ui_draw_plain_panel(ui, FIELD_PANEL, COLOUR_CREAM);
    chat_field_draw(field, ui, rect_inset(FIELD_PANEL, 6));
}
