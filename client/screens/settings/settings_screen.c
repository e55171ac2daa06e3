#include "screens/settings/settings_screen.h"

#include "base/page.h"
#include "base/translation.h"
#include "screens/settings/key_bindings_page.h"
#include "settings/setting_table.h"

#include <stdlib.h>

#define PANEL ((Rect){CENTRE_X - 370, 26, 740, 656})

enum { MENU_TOP = 164, ROW_HEIGHT = 38, FOOTER_Y = 556 };

typedef enum {
    SETTINGS_GENERAL,
    SETTINGS_ACCESSIBILITY,
    SETTINGS_GAMEPADS,
    SETTINGS_CONTROLS,
    SETTINGS_PAGE_COUNT
} SettingsPage;

typedef struct {
    SettingsPage page;
    int cursors[SETTINGS_PAGE_COUNT];
    MenuTyping typing;
    KeyBindingsPage key_bindings;
    bool over_game, done;
} SettingsScreen;

// An item of one of the lists. Its index in ROWS is its id.
typedef struct {
    SettingsPage page;
    const char *label, *help;
    const char *key;      // in settings.ini; NULL for an item that opens another page
    const char *off, *on; // of a switch, in place of "off" and "on"
    int16_t step;         // of a number
    bool native_only;     // a browser decides it for itself
    SettingsPage opens;
    const char *detail; // of an item that opens a page
} Row;

static const Row ROWS[] = {
    {SETTINGS_GENERAL, TR_LATER("Music"), TR_LATER("The volume of the music."), .key = "music", .step = 10},
    {SETTINGS_GENERAL, TR_LATER("Effects"), TR_LATER("The volume of the sound effects and the audience."),
     .key = "effects", .step = 10},
    {SETTINGS_GENERAL, TR_LATER("Full screen"), TR_LATER("F11 does the same, at any time."),
     .key = "fullscreen", .native_only = true},
    {SETTINGS_GENERAL, TR_LATER("Vsync"),
     TR_LATER("Wait for the display, so that the picture does not tear."), .key = "vsync",
     .native_only = true},
    {SETTINGS_GENERAL, TR_LATER("Name"), TR_LATER("Everyone in an online room sees it."), .key = "name"},
    {SETTINGS_GENERAL, TR_LATER("Language"),
     TR_LATER("Each player sees their own language. The translations are model-made."), .key = "language"},
    {SETTINGS_GENERAL, TR_LATER("Controls"), TR_LATER("Change any key or button, for both roles."),
     .opens = SETTINGS_CONTROLS, .detail = TR_LATER("keys and buttons")},
    {SETTINGS_GENERAL, TR_LATER("Gamepads"),
     TR_LATER("Rumble, the sticks’ dead zone, and who gets which gamepad."), .opens = SETTINGS_GAMEPADS,
     .detail = TR_LATER("rumble and sticks")},
    {SETTINGS_GENERAL, TR_LATER("Accessibility"),
     TR_LATER("A slower or easier game, larger text, high contrast and captions."),
     .opens = SETTINGS_ACCESSIBILITY, .detail = TR_LATER("speed, sight and hearing")},

    {SETTINGS_ACCESSIBILITY, TR_LATER("Game speed"),
     TR_LATER("Slows the game down. A network game always runs at full speed."), .key = "speed", .step = 10},
    {SETTINGS_ACCESSIBILITY, TR_LATER("Extra card (health)"),
     TR_LATER("More health for Tansy, from the next run that you start or resume. Not in a network game."),
     .key = "extra-card", .step = 6},
    {SETTINGS_ACCESSIBILITY, TR_LATER("Unlimited takes (lives)"),
     TR_LATER("From the next run that you start or resume. Not on Opening night, or in a network game."),
     .key = "unlimited-takes"},
    {SETTINGS_ACCESSIBILITY, TR_LATER("To glide"),
     TR_LATER("With a toggle, one press of jump in the air opens the parasol, and the next shuts it."),
     .key = "toggle-glide", .off = TR_LATER("hold"), .on = TR_LATER("toggle")},
    {SETTINGS_ACCESSIBILITY, TR_LATER("Screen shake"),
     TR_LATER("Whether a hit shakes the stage and the status panels."), .key = "shake"},
    {SETTINGS_ACCESSIBILITY, TR_LATER("Flashes"),
     TR_LATER("Whether a hit flashes, and whoever is hurt flickers."), .key = "flashes"},
    {SETTINGS_ACCESSIBILITY, TR_LATER("Larger text"),
     TR_LATER("Enlarges small text, signs and the status panels."), .key = "larger-text"},
    {SETTINGS_ACCESSIBILITY, TR_LATER("High contrast"),
     TR_LATER("A plain dark background, with outlines round the floors, Tansy and all that can hurt her."),
     .key = "high-contrast"},
    {SETTINGS_ACCESSIBILITY, TR_LATER("Captions"),
     TR_LATER("Shows each warning sound as text, with its direction, and shows the music’s beat."),
     .key = "captions"},

    {SETTINGS_GAMEPADS, TR_LATER("Rumble"), TR_LATER("The gamepad vibrates when you hit or are hit."),
     .key = "rumble"},
    {SETTINGS_GAMEPADS, TR_LATER("Stick dead zone"),
     TR_LATER("How far a stick must move before it counts. Raise it if a stick drifts."),
     .key = "stick-travel", .step = 10},
    {SETTINGS_GAMEPADS, TR_LATER("First gamepad"),
     TR_LATER("Who gets it when two share this computer. The second goes to the other player."),
     .key = "first-to-player-one", .off = TR_LATER("player two"), .on = TR_LATER("player one")},
};

enum { ID_BACK = COUNT_OF(ROWS) };

// 0 is the system's language, and LANGUAGES follow.
static int language_index(const Settings *settings)
{
    const Language *language = language_find(settings->language);
    return language ? (int)(language - LANGUAGES) + 1 : 0;
}

static const char *language_text(const Settings *settings)
{
    const Language *language = language_find(settings->language);
    return language ? language->name : TR("the system’s");
}

static void step_language(Settings *settings, int direction)
{
    int index = menu_wrap(language_index(settings), direction, LANGUAGE_COUNT + 1);
    SDL_strlcpy(settings->language, index ? LANGUAGES[index - 1].code : "", sizeof settings->language);
}

static Setting setting_of(const Row *row)
{
    return setting_at(setting_find("", row->key));
}

static void *value_of(const UiContext *ui, const Setting *setting)
{
    return (char *)&ui->settings_file->current + setting->offset;
}

static UiText value_text(const UiContext *ui, const Row *row, const Setting *setting)
{
    const void *value = value_of(ui, setting);
    if (setting->kind == SETTING_KIND_LANGUAGE)
        return ui_format("%s", language_text(&ui->settings_file->current));
    if (setting->kind == SETTING_KIND_SWITCH && *(const bool *)value)
        return ui_format("%s", row->on ? TR(row->on) : TR("on"));
    if (setting->kind == SETTING_KIND_SWITCH)
        return ui_format("%s", row->off ? TR(row->off) : TR("off"));
    int32_t number = *(const int32_t *)value;
    if (setting->kind == SETTING_KIND_PERCENT)
        return ui_format(TR("%d%%"), number);
    return number ? ui_format("+%d", number) : ui_format("%s", TR("none"));
}

static Menu build_menu(const SettingsScreen *screen, const UiContext *ui)
{
    Menu menu = {.first = {PANEL.x + 50, MENU_TOP, PANEL.width - 100, ROW_HEIGHT}, .typing = &screen->typing};
    for (int index = 0; index < COUNT_OF(ROWS); index++) {
        const Row *row = &ROWS[index];
        if (row->page != screen->page || (IN_BROWSER && row->native_only))
            continue;
        Setting setting = row->key ? setting_of(row) : (Setting){0};
        if (!row->key)
            menu_add(&menu, index, TR(row->label), TR(row->detail), TR(row->help));
        else if (setting.kind == SETTING_KIND_NAME)
            menu_add_text_field(&menu, index, TR(row->label), value_of(ui, &setting), DISPLAY_NAME_SIZE,
                                TR("none"), TR(row->help));
        else
            menu_add_selector(&menu, index, TR(row->label), value_text(ui, row, &setting).text,
                              TR(row->help));
    }
    menu_add(&menu, ID_BACK, TR("Back"), "", NULL);
    return menu;
}

// A number stops at its ends for left and right, and wraps round for a player who only presses Confirm.
static void step_number(int32_t *number, const Setting *setting, int32_t step, bool wraps)
{
    int32_t size = max_i32(1, abs_i32(step));
    int32_t next = step > 0 ? (*number / size + 1) * size : (*number - 1) / size * size;
    *number =
        wraps && *number == setting->most ? setting->least : clamp_i32(next, setting->least, setting->most);
}

static void step_setting(const UiContext *ui, const Row *row, int direction, const UiEvent *event)
{
    Settings *settings = &ui->settings_file->current;
    Setting setting = setting_of(row);
    void *value = value_of(ui, &setting);
    if (setting.kind == SETTING_KIND_LANGUAGE)
        step_language(settings, direction);
    else if (setting.kind == SETTING_KIND_SWITCH)
        *(bool *)value = !*(bool *)value;
    else
        step_number(value, &setting, direction * row->step, event->nav.action == NAV_CONFIRM);
    if (value == &settings->input.rumble) {
        ui->input->settings.rumble = settings->input.rumble;
        input_rumble(ui->input, event->nav.player, 0.6F, 200);
    }
}

static void handle_list_event(SettingsScreen *screen, const UiContext *ui, const UiEvent *event)
{
    Menu menu = build_menu(screen, ui);
    int *cursor = &screen->cursors[screen->page];
    char *name = ui->settings_file->current.name;
    if (menu_handle_typing(ui, &menu, *cursor, &screen->typing, event) != TYPING_IGNORED)
        return;
    if (event->nav.action != NAV_NONE || event->clicked)
        text_trim(name);
    int id = ui_event_is_back(event) ? ID_BACK : menu_handle_event(ui, &menu, cursor, event);
    int direction = menu_selector_step(ui, &menu, *cursor, event);
    if (direction)
        step_setting(ui, &ROWS[menu_item_at(&menu, *cursor)->id], direction, event);
    if (id == ID_BACK) {
        ui_play_sound(ui, SOUND_MENU_BACK);
        screen->done = screen->page == SETTINGS_GENERAL;
        screen->page = SETTINGS_GENERAL;
    } else if (id != MENU_NO_CHOICE && !ROWS[id].key) {
        screen->page = ROWS[id].opens;
        screen->cursors[screen->page] = 0;
        screen->key_bindings = (KeyBindingsPage){.column = (int)ui->input->players[event->nav.player].device};
    }
}

static void draw_gamepad_names(const UiContext *ui, float y)
{
    int count = 0;
    for (const Gamepad *pad = ui->input->pads; pad < ui->input->pads + PAD_CAP; pad++) {
        const char *name = pad->controller ? SDL_GameControllerName(pad->controller) : NULL;
        if (name)
            ui_draw_italic(
                ui, name,
                (LabelStyle){{CENTRE_X, y + 34 * (float)++count}, 21, COLOUR_INK, ALIGN_CENTRE, 600});
    }
    ui_draw_label(ui, count ? TR("Plugged in") : TR("No gamepad is plugged in"),
                  (LabelStyle){{CENTRE_X, y}, 16, COLOUR_PLUM, ALIGN_CENTRE, 600});
}

static void draw_list(const SettingsScreen *screen, const UiContext *ui, const Menu *menu)
{
    static const char *const HEADINGS[SETTINGS_PAGE_COUNT] = {TR_LATER("Settings"), TR_LATER("Accessibility"),
                                                              TR_LATER("Gamepads")};
    const Input *input = ui->input;
    const MenuItem *item = menu_item_at(menu, screen->cursors[screen->page]);
    ui_draw_dialog(ui, PANEL, TR(HEADINGS[screen->page]), TR("Changes apply at once, and are saved."));
    menu_draw(ui, menu, screen->cursors[screen->page]);
    if (screen->page == SETTINGS_GAMEPADS)
        draw_gamepad_names(ui, MENU_TOP + 6 * ROW_HEIGHT);
    ui_draw_divider(ui, (Vec){CENTRE_X, FOOTER_Y}, PANEL.width - 80);
    if (item->help)
        ui_draw_text_box(ui, item->help, FACE_ITALIC,
                         (LabelStyle){.size = 21, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                         (Rect){PANEL.x + 40, FOOTER_Y + 10, PANEL.width - 80, 62});
    KeyHint hints[] = {
        {.key = input_confirm_key_name(input, 0), .text = TR("choose")},
        {.key = input_nav_key_name(input, 0, NAV_BACK), .text = TR("back")},
    };
    if (item->is_selector)
        hints[0] = (KeyHint){input_nav_key_name(input, 0, NAV_LEFT), input_nav_key_name(input, 0, NAV_RIGHT),
                             TR("change")};
    else if (item->text)
        hints[0] = (KeyHint){.key = input->players[0].device == DEVICE_PAD ? hints[0].key : (KeyName){""},
                             .text = TR("type it in")};
    ui_draw_hints(ui, hints, COUNT_OF(hints), (Vec){CENTRE_X, FOOTER_Y + 90}, COLOUR_PLUM);
    menu_draw_keyboard(ui, menu, screen->cursors[screen->page]);
}

static void handle_event(void *self, const UiContext *ui, const UiEvent *event)
{
    SettingsScreen *screen = self;
    if (screen->page != SETTINGS_CONTROLS)
        handle_list_event(screen, ui, event);
    else if (!key_bindings_page_handle_event(&screen->key_bindings, ui, event))
        screen->page = SETTINGS_GENERAL;
}

static ScreenResult run_frame(void *self, const UiContext *ui, ScreenOutput *output)
{
    SettingsScreen *screen = self;
    if (screen->over_game)
        ui_dim(ui, DIM_BEHIND_DIALOG);
    if (screen->page == SETTINGS_CONTROLS) {
        key_bindings_page_draw(&screen->key_bindings, ui);
    } else {
        Menu menu = build_menu(screen, ui);
        draw_list(screen, ui, &menu);
        output->text_input = menu_item_at(&menu, screen->cursors[screen->page])->text != NULL;
    }
    output->title = ui_format("%s", screen->page == SETTINGS_CONTROLS ? TR("controls") : TR("settings"));
    return screen->done ? SCREEN_DONE : SCREEN_CONTINUE;
}

bool settings_screen_open(const ScreenArgs *args, Screen *screen, Error *error)
{
    SettingsScreen *self = calloc(1, sizeof *self);
    if (!self)
        return error_set(error, "%s", TR("out of memory"));
    self->over_game = args->over_game;
    *screen = (Screen){.self = self, .handle_event = handle_event, .frame = run_frame, .close = free};
    return true;
}
