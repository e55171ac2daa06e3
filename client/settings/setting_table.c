#include "settings/setting_table.h"

#include "base/numbers.h"
#include "base/translation.h"
#include "settings/spelling.h"

#include <assert.h>
#include <string.h>

#define AT(member) .offset = offsetof(Settings, member)

static const Setting PLAIN[] = {
    {"sound", "music", VALUE_PERCENT, AT(music), "music-volume", 0, 100},
    {"sound", "effects", VALUE_PERCENT, AT(effects), "effects-volume", 0, 100},
    {"screen", "fullscreen", VALUE_SWITCH, AT(fullscreen)},
    {"screen", "vsync", VALUE_SWITCH, AT(vsync)},
    {"screen", "window-width", VALUE_COUNT, AT(window_width), "width", 0, MAX_WINDOW_SIDE},
    {"screen", "window-height", VALUE_COUNT, AT(window_height), "height", 0, MAX_WINDOW_SIDE},
    {"screen", "maximised", VALUE_SWITCH, AT(maximised), "maximized"},
    {"player", "name", VALUE_NAME, AT(name), "player-name"},
    {"player", "language", VALUE_LANGUAGE, AT(language), "lang"},
    {"access", "speed", VALUE_PERCENT, AT(speed), "game-speed", MIN_SPEED_PERCENT, FULL_SPEED_PERCENT},
    {"access", "extra-card", VALUE_COUNT, AT(extra_card), NULL, 0, MAX_EXTRA_CARD},
    {"access", "toggle-glide", VALUE_SWITCH, AT(handling.glide_toggles), "glide-toggle"},
    {"access", "shake", VALUE_SWITCH, AT(shake), "screen-shake"},
    {"access", "flashes", VALUE_SWITCH, AT(flashes), "flash"},
    {"access", "larger-text", VALUE_SWITCH, AT(large_text), "large-text"},
    {"access", "high-contrast", VALUE_SWITCH, AT(high_contrast), "contrast"},
    {"access", "captions", VALUE_SWITCH, AT(captions), "subtitles"},
    {"gamepads", "rumble", VALUE_SWITCH, AT(handling.rumble), "vibration"},
    {"gamepads", "stick-travel", VALUE_PERCENT, AT(handling.stick_travel), "dead-zone", MIN_STICK_TRAVEL,
     MAX_STICK_TRAVEL},
    {"gamepads", "first-to-player-one", VALUE_SWITCH, AT(handling.first_pad_to_first_player)},
};
static_assert(COUNT_OF(PLAIN) == GENERAL_SETTING_COUNT, "every plain entry is counted");

Settings settings_default(void)
{
    return (Settings){.music = 100,
                      .effects = 100,
                      .vsync = true,
                      .speed = FULL_SPEED_PERCENT,
                      .shake = true,
                      .flashes = true,
                      .handling = input_settings_default()};
}

Setting setting_at(int index)
{
    static const char *const SECTIONS[DEVICE_COUNT] = {"keys-one", "keys-two", "buttons"};
    static const char *const ACTIONS[ACTION_COUNT][2] = {
        {"left"},  {"right"}, {"jump", "up"}, {"duck", "down"}, {"attack"},   {"use", "context"}, {"parasol"},
        {"sling"}, {"cue"},   {"heckle-1"},   {"heckle-2"},     {"heckle-3"}, {"heckle-4"},       {"pause"}};
    if (index < GENERAL_SETTING_COUNT)
        return PLAIN[index];
    index -= GENERAL_SETTING_COUNT;
    Binding binding = {(Device)(index / ACTION_COUNT), (Action)(index % ACTION_COUNT)};
    return (Setting){SECTIONS[binding.device], ACTIONS[binding.action][0], VALUE_CONTROL,
                     .alias = ACTIONS[binding.action][1], .binding = binding};
}

static bool is_section_of(const Setting *entry, const char *section)
{
    static const char *const OTHER_NAMES[DEVICE_COUNT][4] = {
        {"keys-1", "keys", "keyboard", "controls"}, {"keys-2"}, {"gamepads", "gamepad", "pad", "controller"}};
    bool named = spelt_alike(entry->section, section);
    for (int i = 0; i < COUNT_OF(OTHER_NAMES[0]) && OTHER_NAMES[entry->binding.device][i]; i++)
        named |= spelt_alike(OTHER_NAMES[entry->binding.device][i], section);
    return named;
}

int setting_find(const char *section, const char *key)
{
    for (int index = 0; index < SETTING_COUNT; index++) {
        Setting entry = setting_at(index);
        if ((spelt_alike(entry.key, key) || (entry.alias && spelt_alike(entry.alias, key))) &&
            (entry.kind != VALUE_CONTROL || is_section_of(&entry, section)))
            return index;
    }
    return NO_SETTING;
}

static bool read_number(const Setting *entry, const char *text, int32_t *into, Error *error)
{
    int32_t number = 0;
    if (!spelling_read_number(text, entry->kind == VALUE_PERCENT, &number) || number < entry->least ||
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
        if (spelt_alike(NAMED[i][0], text)) {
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
    if (!spelling_read_control(text, binding.device, &control))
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
    case VALUE_SWITCH:
        return spelling_read_switch(text, member) || error_set(error, TR("expected yes or no"));
    case VALUE_NAME:
        return read_name(text, member, error);
    case VALUE_LANGUAGE:
        return read_language(text, member, error);
    case VALUE_CONTROL:
        return read_control(entry->binding, text, &settings->handling.bindings, error);
    default:
        return read_number(entry, text, member, error);
    }
}

SettingText setting_format(const Setting *entry, const Settings *settings)
{
    const void *member = (const char *)settings + entry->offset;
    Binding binding = entry->binding;
    SettingText spelling;
    if (entry->kind == VALUE_SWITCH)
        SDL_strlcpy(spelling.text, *(const bool *)member ? "yes" : "no", sizeof spelling.text);
    else if (entry->kind == VALUE_LANGUAGE && !settings->language[0])
        SDL_strlcpy(spelling.text, "system", sizeof spelling.text);
    else if (entry->kind == VALUE_NAME || entry->kind == VALUE_LANGUAGE)
        SDL_strlcpy(spelling.text, member, sizeof spelling.text);
    else if (entry->kind == VALUE_CONTROL)
        spelling_of_control(binding.device,
                            settings->handling.bindings.controls[binding.device][binding.action],
                            spelling.text, sizeof spelling.text);
    else
        SDL_snprintf(spelling.text, sizeof spelling.text, "%d", *(const int32_t *)member);
    return spelling;
}
