#include "settings/spelling.h"

#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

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

bool spelt_alike(const char *one, const char *other)
{
    for (;; one++, other++) {
        one += strspn(one, " -_");
        other += strspn(other, " -_");
        if (!*one || SDL_tolower((unsigned char)*one) != SDL_tolower((unsigned char)*other))
            return !*one && !*other;
    }
}

static const Word *word_in(const Word *words, const char *text)
{
    for (; words->word; words++)
        if (spelt_alike(words->word, text))
            return words;
    return NULL;
}

bool spelling_read_switch(const char *text, bool *on)
{
    const Word *word = text[0] == '-' ? NULL : word_in(SWITCH_WORDS, text);
    if (word)
        *on = word->value;
    return word != NULL;
}

bool spelling_read_number(const char *text, bool percent, int32_t *number)
{
    char digits[16] = "";
    size_t length = strspn(text, "+-0123456789.,");
    bool on = true;
    if (length == 0 && spelling_read_switch(text, &on) && !on) {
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
    bool marked = percent && (strcmp(unit, "%") == 0 || spelt_alike(unit, "per cent"));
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

bool spelling_read_control(const char *text, Device device, int *control)
{
    const Word *word = word_in(device == DEVICE_PAD ? PAD_WORDS : KEY_WORDS, text);
    if (word) {
        *control = word->value;
        return true;
    }
    int count = device == DEVICE_PAD ? (int)SDL_CONTROLLER_BUTTON_MAX : (int)SDL_NUM_SCANCODES;
    for (int other = 0; text[0] && other < count; other++)
        if (usual_name(device, other)[0] && spelt_alike(usual_name(device, other), text)) {
            *control = other;
            return true;
        }
    return SDL_strncasecmp(text, "code ", 5) == 0 && spelling_read_number(text + 5, false, control);
}

void spelling_of_control(Device device, int control, char *text, size_t size)
{
    const Word *word = device == DEVICE_PAD ? PAD_WORDS : KEY_WORDS;
    while (word->word && word->value != control)
        word++;
    SDL_strlcpy(text, word->word ? word->word : usual_name(device, control), size);
    // Some keys have no name, or share one.
    int read_back = -1;
    if (!spelling_read_control(text, device, &read_back) || read_back != control)
        SDL_snprintf(text, size, "code %d", control);
}
