// The table of controls, shown from the pause menu, the main menu and the lobby.
#include "draw/actors/glove_renderer.h"
#include "screens/overlays/overlays.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"

// Of ROWS, each role has a heading and then its controls.
enum { KEY_COLUMN_WIDTH = 104, UNDERSTUDY_HEADING = 7 };

typedef struct {
    const char *label;
    Action first;
    int count; // 0 for a heading
} KeyRow;

static const KeyRow ROWS[] = {
    {TR_LATER("Tansy"), ACTION_LEFT, 0},
    {TR_LATER("run"), ACTION_LEFT, 2},
    {TR_LATER("jump; hold to glide"), ACTION_UP, 1},
    {TR_LATER("duck"), ACTION_DOWN, 1},
    {TR_LATER("swing or shoot"), ACTION_ATTACK, 1},
    {TR_LATER("parasol, sling"), ACTION_PARASOL, 2},
    {TR_LATER("read, open, pull, talk"), ACTION_CONTEXT, 1},
    [UNDERSTUDY_HEADING] = {TR_LATER("The Understudy"), ACTION_LEFT, 0},
    {TR_LATER("fly, walk and hop"), ACTION_LEFT, 4},
    {TR_LATER("step in or out, feint"), ACTION_CONTEXT, 1},
    {TR_LATER("attack, or nudge"), ACTION_ATTACK, 1},
    {TR_LATER("second move, casting"), ACTION_PARASOL, 1},
    {TR_LATER("next body"), ACTION_SLING, 1},
    {TR_LATER("cue a machine"), ACTION_CUE, 1},
    {TR_LATER("heckle"), ACTION_HECKLE, PLACARD_COUNT},
};

static void draw_keys(const UiContext *ui, const KeyRow *row, Device device, Vec at)
{
    float max_width = KEY_COLUMN_WIDTH - 6;
    if (row->count > 2) {
        ui_draw_key_within(ui, input_key_group_name(ui->input, 0, device, row->first).text, at, COLOUR_PAPER,
                           max_width);
        return;
    }
    for (int key = 0; key < row->count; key++) {
        KeyName name = input_binding_name(ui->input, 0, (Binding){device, (Action)((int)row->first + key)});
        at.x += 2 + ui_draw_key_within(ui, name.text, at, COLOUR_PAPER, max_width / (float)row->count);
    }
}

// `at` is the middle of the row's left edge.
static void draw_label(const UiContext *ui, const KeyRow *row, Vec at, float keys_x)
{
    LabelStyle style = {{at.x, at.y + 6}, 20, COLOUR_INK, ALIGN_LEFT, keys_x - at.x - 12};
    if (row->count)
        ui_draw_dotted_line(ui, at.x + ui_draw_italic(ui, TR(row->label), style), keys_x, style.at.y);
    else
        ui_draw_label(ui, TR(row->label), (LabelStyle){style.at, 17, COLOUR_PLUM, ALIGN_LEFT, style.fit});
}

void key_table_draw_role(const UiContext *ui, Role role, Rect area)
{
    int first = role == ROLE_HERO ? 1 : UNDERSTUDY_HEADING + 1;
    int end = role == ROLE_HERO ? UNDERSTUDY_HEADING : COUNT_OF(ROWS);
    float row_height = area.height / (COUNT_OF(ROWS) - UNDERSTUDY_HEADING - 1);
    float keys_x = area.x + area.width - KEY_COLUMN_WIDTH;
    for (int index = first; index < end; index++) {
        float y = roundf(area.y + row_height * ((float)(index - first) + 0.5F));
        draw_label(ui, &ROWS[index], (Vec){area.x, y}, keys_x);
        draw_keys(ui, &ROWS[index], input_hint_device(ui->input, 0, ROWS[index].first), (Vec){keys_x, y});
    }
}

// Under the row that gives their keys.
static void draw_heckles(const UiContext *ui, Vec at, float width)
{
    UiText words = {0};
    for (int32_t placard = 0; placard < PLACARD_COUNT; placard++)
        words = ui_format(placard ? "%s · %s" : "%s%s", words.text, heckle_placard_text(placard));
    ui_draw_italic(ui, words.text, (LabelStyle){{at.x, at.y + 4}, 18, COLOUR_PLUM, ALIGN_RIGHT, width});
}

void key_table_draw(const UiContext *ui, Rect area)
{
    float row_height = area.height / (float)(COUNT_OF(ROWS) + 3);
    float keys_x = area.x + area.width - DEVICE_COUNT * KEY_COLUMN_WIDTH + 16;
    for (int index = 0; index < COUNT_OF(ROWS); index++) {
        const KeyRow *row = &ROWS[index];
        Vec at = {area.x, roundf(area.y + row_height * ((float)index + 0.5F))};
        draw_label(ui, row, at, keys_x);
        for (int device = 0; device < DEVICE_COUNT; device++) {
            at.x = keys_x + (float)(device * KEY_COLUMN_WIDTH);
            draw_keys(ui, row, (Device)device, at);
            if (index == 0)
                ui_draw_italic(
                    ui, device_title((Device)device),
                    (LabelStyle){{at.x, at.y + 6}, 18, COLOUR_PLUM, ALIGN_LEFT, KEY_COLUMN_WIDTH - 12});
        }
    }
    draw_heckles(ui, (Vec){area.x + area.width, roundf(area.y + row_height * (COUNT_OF(ROWS) + 0.4F))},
                 area.width);
    Vec footer = {rect_centre(area).x, area.y + area.height - 1.3F * row_height};
    ui_draw_italic(ui, TR("A single player can use both sets of keys."),
                   (LabelStyle){{footer.x, footer.y + 6}, 19, COLOUR_PLUM, ALIGN_CENTRE, area.width});
    KeyHint hints[] = {{.key = input_key_name(ui->input, 0, ACTION_PAUSE), .text = TR("pause")},
                       {.key = input_key_name(ui->input, 0, ACTION_CHAT), .text = TR("chat")},
                       {.key = {"F11"}, .text = TR("full screen")},
                       {.key = {"F3"}, .text = TR("network")}};
    ui_draw_hints(ui, hints, COUNT_OF(hints), (Vec){footer.x, footer.y + row_height}, COLOUR_INK);
}
