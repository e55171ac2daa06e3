#include "settings/setting_table.h"

#include "base/numbers.h"
#include "base/translation.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define AT(member) .offset = offsetof(Settings, member)

static const Setting GENERAL[] = {
    {"sound", "music", SETTING_KIND_PERCENT, AT(music), "music-volume", 0, 100},
    {"sound", "effects", SETTING_KIND_PERCENT, AT(effects), "effects-volume", 0, 100},
    {"screen", "fullscreen", SETTING_KIND_SWITCH, AT(fullscreen)},
    {"screen", "vsync", SETTING_KIND_SWITCH, AT(vsync)},
    {"screen", "window-width", SETTING_KIND_NUMBER, AT(window_width), "width", 0, MAX_WINDOW_SIDE},
    {"screen", "window-height", SETTING_KIND_NUMBER, AT(window_height), "height", 0, MAX_WINDOW_SIDE},
    {"screen", "maximised", SETTING_KIND_SWITCH, AT(maximised), "maximized"},
    {"player", "name", SETTING_KIND_NAME, AT(name), "player-name"},
    {"player", "language", SETTING_KIND_LANGUAGE, AT(language), "lang"},
    {"access", "speed", SETTING_KIND_PERCENT, AT(speed), "game-speed", MIN_SPEED_PERCENT, FULL_SPEED_PERCENT},
    {"access", "extra-card", SETTING_KIND_NUMBER, AT(assists.extra_card), NULL, 0, MAX_EXTRA_CARD},
    {"access", "unlimited-takes", SETTING_KIND_SWITCH, AT(assists.unlimited_takes), "unlimited-lives"},
    {"access", "toggle-glide", SETTING_KIND_SWITCH, AT(input.glide_toggles), "glide-toggle"},
    {"access", "shake", SETTING_KIND_SWITCH, AT(shake), "screen-shake"},
    {"access", "flashes", SETTING_KIND_SWITCH, AT(flashes), "flash"},
    {"access", "larger-text", SETTING_KIND_SWITCH, AT(large_text), "large-text"},
    {"access", "high-contrast", SETTING_KIND_SWITCH, AT(high_contrast), "contrast"},
    {"access", "captions", SETTING_KIND_SWITCH, AT(captions), "subtitles"},
    {"gamepads", "rumble", SETTING_KIND_SWITCH, AT(input.rumble), "vibration"},
    {"gamepads", "stick-travel", SETTING_KIND_PERCENT, AT(input.stick_travel), "dead-zone", MIN_STICK_TRAVEL,
     MAX_STICK_TRAVEL},
    {"gamepads", "first-to-player-one", SETTING_KIND_SWITCH, AT(input.first_pad_to_first_player)},
};
static_assert(COUNT_OF(GENERAL) == GENERAL_SETTING_COUNT, "every general entry is counted");

Settings settings_default(void)
{
    return (Settings){.music = 100,
                      .effects = 100,
                      .vsync = true,
                      .speed = FULL_SPEED_PERCENT,
                      .shake = true,
                      .flashes = true,
                      .input = input_settings_default()};
}

Setting setting_at(int index)
{
    static const char *const SECTIONS[DEVICE_COUNT] = {"keys-one", "keys-two", "buttons"};
    static const char *const ACTIONS[ACTION_COUNT][2] = {
        {"left"},           {"right"},    {"jump", "up"}, {"duck", "down"}, {"attack"},
        {"use", "context"}, {"parasol"},  {"sling"},      {"cue"},          {"heckle-1"},
        {"heckle-2"},       {"heckle-3"}, {"heckle-4"},   {"pause"},        {"chat"}};
    if (index < GENERAL_SETTING_COUNT)
        return GENERAL[index];
    index -= GENERAL_SETTING_COUNT;
    Binding binding = {(Device)(index / ACTION_COUNT), (Action)(index % ACTION_COUNT)};
    return (Setting){SECTIONS[binding.device], ACTIONS[binding.action][0], SETTING_KIND_CONTROL,
                     .alias = ACTIONS[binding.action][1], .binding = binding};
}

#define KEY(name) SDL_SCANCODE_##name
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

typedef struct {
    int value;
    const char *word;
} Word;

// The first word for each is the one written. Signs that would begin a comment or a quotation have words.
static const Word KEY_WORDS[] = {
    {KEY(RETURN), "Enter"},
    {KEY(SEMICOLON), "Semicolon"},
    {KEY(APOSTROPHE), "Apostrophe"},
    {KEY(NONUSHASH), "Hash"},
    {KEY(NONUSBACKSLASH), "Angle brackets"},
    {KEY(MINUS), "Minus"},
    {KEY(EQUALS), "Equals"},
    {KEY(COMMA), "Comma"},
    {KEY(PERIOD), "Period"},
    {KEY(SLASH), "Slash"},
    {KEY(BACKSLASH), "Backslash"},
    {KEY(KP_MINUS), "Keypad minus"},
    {KEY(ESCAPE), "Esc"},
    {KEY(SPACE), "Space"},
    {KEY(SPACE), "Space bar"},
    {KEY(LSHIFT), "Left Shift"},
    {KEY(LSHIFT), "Shift"},
    {KEY(LSHIFT), "L Shift"},
    {KEY(RSHIFT), "Right Shift"},
    {KEY(RSHIFT), "R Shift"},
    {KEY(LCTRL), "Left Ctrl"},
    {KEY(LCTRL), "Ctrl"},
    {KEY(LCTRL), "Control"},
    {KEY(LCTRL), "L Ctrl"},
    {KEY(RCTRL), "Right Ctrl"},
    {KEY(RCTRL), "R Ctrl"},
    {KEY(LALT), "Left Alt"},
    {KEY(LALT), "Alt"},
    {KEY(LEFT), "Left"},
    {KEY(LEFT), "Left arrow"},
    {KEY(RIGHT), "Right"},
    {KEY(RIGHT), "Right arrow"},
    {KEY(UP), "Up"},
    {KEY(UP), "Up arrow"},
    {KEY(DOWN), "Down"},
    {KEY(DOWN), "Down arrow"},
    {KEY(RETURN), "Keypad Enter"},
    {0, NULL},
};

static const Word PAD_WORDS[] = {
    {PAD(LEFTSHOULDER), "LB"},
    {PAD(LEFTSHOULDER), "L1"},
    {PAD(RIGHTSHOULDER), "RB"},
    {PAD(RIGHTSHOULDER), "R1"},
    {PAD_LEFT_TRIGGER, "LT"},
    {PAD_LEFT_TRIGGER, "L2"},
    {PAD_LEFT_TRIGGER, "left trigger"},
    {PAD_RIGHT_TRIGGER, "RT"},
    {PAD_RIGHT_TRIGGER, "R2"},
    {PAD_RIGHT_TRIGGER, "right trigger"},
    {PAD(LEFTSTICK), "LS"},
    {PAD(RIGHTSTICK), "RS"},
    {PAD(BACK), "select"},
    {PAD(DPAD_LEFT), "d-pad left"},
    {PAD(DPAD_RIGHT), "d-pad right"},
    {PAD(DPAD_UP), "d-pad up"},
    {PAD(DPAD_DOWN), "d-pad down"},
    {PAD_LEFT_STICK_LEFT, "left stick left"},
    {PAD_LEFT_STICK_RIGHT, "left stick right"},
    {PAD_LEFT_STICK_UP, "left stick up"},
    {PAD_LEFT_STICK_DOWN, "left stick down"},
    {PAD_RIGHT_STICK_LEFT, "right stick left"},
    {PAD_RIGHT_STICK_RIGHT, "right stick right"},
    {PAD_RIGHT_STICK_UP, "right stick up"},
    {PAD_RIGHT_STICK_DOWN, "right stick down"},
    {0, NULL},
};

static const Word SWITCH_WORDS[] = {
    {1, "yes"},    {1, "on"},       {1, "true"},    {1, "1"},    {1, "y"},     {1, "enabled"},
    {1, "enable"}, {1, "oui"},      {0, "no"},      {0, "off"},  {0, "false"}, {0, "0"},
    {0, "n"},      {0, "disabled"}, {0, "disable"}, {0, "non"},  {1, "ja"},    {1, "an"},
    {0, "nein"},   {0, "aus"},      {0, "none"},    {0, "mute"}, {0, NULL},
};

static const char *skip_separators(const char *text)
{
    static const char NO_BREAK_SPACE[] = "\xC2\xA0";
    text += strspn(text, " -_");
    while (strncmp(text, NO_BREAK_SPACE, 2) == 0)
        text += 2 + strspn(text + 2, " -_");
    return text;
}

bool setting_names_match(const char *one, const char *other)
{
    for (;; one++, other++) {
        one = skip_separators(one);
        other = skip_separators(other);
        if (!*one || SDL_tolower((unsigned char)*one) != SDL_tolower((unsigned char)*other))
            return !*one && !*other;
    }
}

static const Word *word_in(const Word *words, const char *text)
{
    for (; words->word; words++)
        if (setting_names_match(words->word, text))
            return words;
    return NULL;
}

static bool parse_switch(const char *text, bool *on)
{
    const Word *word = text[0] == '-' ? NULL : word_in(SWITCH_WORDS, text);
    if (word)
        *on = word->value;
    return word != NULL;
}

bool setting_parse_number(const char *text, bool percent, int32_t *number)
{
    char digits[16] = "";
    size_t length = strspn(text, "+-0123456789.,");
    bool on = true;
    if (length == 0 && parse_switch(text, &on) && !on) {
        *number = 0;
        return true;
    }
    if (length >= sizeof digits)
        return false;
    for (size_t i = 0; i < length; i++)
        digits[i] = (char)(text[i] == ',' ? '.' : text[i]);
    char *end = NULL;
    double value = strtod(digits, &end);
    const char *unit = text + length + strspn(text + length, " ");
    bool marked = percent && (strcmp(unit, "%") == 0 || setting_names_match(unit, "per cent"));
    if (end == digits || *end || (*unit && !marked) || fabs(value) > INT16_MAX)
        return false;
    if (percent && !marked && strchr(digits, '.') && value <= 1)
        value *= 100;
    if (!percent && value != floor(value))
        return false;
    *number = (int32_t)lround(value);
    return true;
}

// SDL's own, or "".
static const char *usual_name(Device device, int control)
{
    const char *name = device == DEVICE_PAD
                           ? SDL_GameControllerGetStringForButton((SDL_GameControllerButton)control)
                           : SDL_GetScancodeName((SDL_Scancode)control);
    return name ? name : "";
}

// A key goes by its position on a US keyboard, so that the file means the same under any layout.
static bool parse_control(const char *text, Device device, int *control)
{
    const Word *word = word_in(device == DEVICE_PAD ? PAD_WORDS : KEY_WORDS, text);
    if (word) {
        *control = word->value;
        return true;
    }
    int count = device == DEVICE_PAD ? (int)SDL_CONTROLLER_BUTTON_MAX : (int)SDL_NUM_SCANCODES;
    for (int other = 0; text[0] && other < count; other++)
        if (usual_name(device, other)[0] && setting_names_match(usual_name(device, other), text)) {
            *control = other;
            return true;
        }
    return SDL_strncasecmp(text, "code ", 5) == 0 && setting_parse_number(text + 5, false, control);
}

static void format_control(Device device, int control, char *text, size_t size)
{
    const Word *word = device == DEVICE_PAD ? PAD_WORDS : KEY_WORDS;
    while (word->word && word->value != control)
        word++;
    SDL_strlcpy(text, word->word ? word->word : usual_name(device, control), size);
    // Some keys have no name, or share one.
    int read_back = -1;
    if (!parse_control(text, device, &read_back) || read_back != control)
        SDL_snprintf(text, size, "code %d", control);
}

static bool is_section_of(const Setting *entry, const char *section)
{
    static const char *const OTHER_NAMES[DEVICE_COUNT][4] = {
        {"keys-1", "keys", "keyboard", "controls"}, {"keys-2"}, {"gamepads", "gamepad", "pad", "controller"}};
    bool named = setting_names_match(entry->section, section);
    for (int i = 0; i < COUNT_OF(OTHER_NAMES[0]) && OTHER_NAMES[entry->binding.device][i]; i++)
        named |= setting_names_match(OTHER_NAMES[entry->binding.device][i], section);
    return named;
}

int setting_find(const char *section, const char *key)
{
    for (int index = 0; index < SETTING_COUNT; index++) {
        Setting entry = setting_at(index);
        if ((setting_names_match(entry.key, key) || (entry.alias && setting_names_match(entry.alias, key))) &&
            (entry.kind != SETTING_KIND_CONTROL || is_section_of(&entry, section)))
            return index;
    }
    return NO_SETTING;
}

static bool read_number(const Setting *entry, const char *text, int32_t *into, Error *error)
{
    int32_t number = 0;
    if (!setting_parse_number(text, entry->kind == SETTING_KIND_PERCENT, &number) || number < entry->least ||
        number > entry->most)
        return error_set(error, TR("expected a number from %d to %d"), entry->least, entry->most);
    *into = number;
    return true;
}

static bool read_name(const char *text, char *into, Error *error)
{
    if (strlen(text) >= DISPLAY_NAME_SIZE || !display_name_is_valid(text))
        return error_set(error, TR("expected plain text of at most %d bytes"), DISPLAY_NAME_SIZE - 1);
    SDL_strlcpy(into, text, DISPLAY_NAME_SIZE);
    return true;
}

// "fr", "fr_FR.UTF-8" and "French" are all "fr".
static bool read_language(const char *text, char *into, Error *error)
{
    static const char *const NAMED[][2] = {
        {"", ""},         {"system", ""},   {"auto", ""},       {"default", ""},    {"English", "en"},
        {"French", "fr"}, {"German", "de"}, {"français", "fr"}, {"francais", "fr"}, {"Deutsch", "de"}};
    for (int i = 0; i < COUNT_OF(NAMED); i++)
        if (setting_names_match(NAMED[i][0], text)) {
            SDL_strlcpy(into, NAMED[i][1], LANGUAGE_SIZE);
            return true;
        }
    if (strcspn(text, "_-.@") != 2 || !SDL_isalpha((unsigned char)text[0]) ||
        !SDL_isalpha((unsigned char)text[1]))
        return error_set(error, TR("expected \"system\", or a language's code such as \"en\""));
    SDL_strlcpy(into, text, 3);
    SDL_strlwr(into);
    return true;
}

static bool read_control(Binding binding, const char *text, Bindings *bindings, Error *error)
{
    int control = 0;
    if (!parse_control(text, binding.device, &control))
        return error_set(error, "%s",
                         binding.device == DEVICE_PAD ? TR("expected a button, such as A or LB")
                                                      : TR("expected a key, such as Space or J"));
    if (!bindings_allow(binding, control))
        return error_set(error, TR("that one is kept for the menus"));
    bindings->controls[binding.device][binding.action] = control;
    return true;
}

bool setting_parse(const Setting *entry, const char *text, Settings *settings, Error *error)
{
    void *member = (char *)settings + entry->offset;
    switch (entry->kind) {
    case SETTING_KIND_SWITCH:
        return parse_switch(text, member) || error_set(error, TR("expected yes or no"));
    case SETTING_KIND_NAME:
        return read_name(text, member, error);
    case SETTING_KIND_LANGUAGE:
        return read_language(text, member, error);
    case SETTING_KIND_CONTROL:
        return read_control(entry->binding, text, &settings->input.bindings, error);
    default:
        return read_number(entry, text, member, error);
    }
}

SettingText setting_format(const Setting *entry, const Settings *settings)
{
    const void *member = (const char *)settings + entry->offset;
    Binding binding = entry->binding;
    SettingText spelling;
    if (entry->kind == SETTING_KIND_SWITCH)
        SDL_strlcpy(spelling.text, *(const bool *)member ? "yes" : "no", sizeof spelling.text);
    else if (entry->kind == SETTING_KIND_LANGUAGE && !settings->language[0])
        SDL_strlcpy(spelling.text, "system", sizeof spelling.text);
    else if (entry->kind == SETTING_KIND_NAME || entry->kind == SETTING_KIND_LANGUAGE)
        SDL_strlcpy(spelling.text, member, sizeof spelling.text);
    else if (entry->kind == SETTING_KIND_CONTROL)
        format_control(binding.device, settings->input.bindings.controls[binding.device][binding.action],
                       spelling.text, sizeof spelling.text);
    else
        SDL_snprintf(spelling.text, sizeof spelling.text, "%d", *(const int32_t *)member);
    return spelling;
}
