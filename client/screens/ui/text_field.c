#include "screens/ui/text_field.h"

#include "net/room_setup.h"

#include <string.h>

static bool continues_letter(char byte)
{
    return ((unsigned char)byte & 0xC0) == 0x80;
}

size_t typing_letter_size(const char *text)
{
    size_t size = 1;
    while (continues_letter(text[size]))
        size++;
    return size;
}

void typing_append_exactly(char *text, size_t size, const char *more)
{
    size_t length = strlen(text);
    while (*more) {
        size_t letter = typing_letter_size(more);
        char alone[8] = "";
        memcpy(alone, more, SDL_min(letter, sizeof alone - 1));
        if (length + letter >= size)
            break;
        if (display_name_is_valid(alone)) {
            memcpy(text + length, more, letter);
            length += letter;
        }
        more += letter;
    }
    text[length] = '\0';
}

void text_append(char *text, size_t size, const char *more)
{
    typing_append_exactly(text, size, text[0] ? more : more + strspn(more, " \t\r\n"));
}

void text_trim_end(char *text)
{
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' '; length--)
        text[length - 1] = '\0';
}

void typing_rub_out(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && continues_letter(text[length - 1]))
        length--;
    text[length > 0 ? length - 1 : 0] = '\0';
}

// Line breaks, tabs and the unbreakable spaces of chat programs all become plain spaces.
static void plain_spaces(char *text)
{
    static const char UNBREAKABLE[] = "\u00A0";
    for (char *at = text; (at = strpbrk(at, "\t\r\n"));)
        *at = ' ';
    for (char *at = text; (at = strstr(at, UNBREAKABLE));)
        memset(at, ' ', strlen(UNBREAKABLE));
}

static void paste(char *text, size_t size, bool exactly)
{
    char *pasted = SDL_GetClipboardText();
    if (exactly) {
        typing_append_exactly(text, size, pasted);
    } else {
        plain_spaces(pasted);
        text_append(text, size, pasted);
        text_trim_end(text);
    }
    SDL_free(pasted);
}

static bool take_event(char *text, size_t size, const SDL_Event *event, bool exactly)
{
    if (event->type == SDL_TEXTINPUT)
        (exactly ? typing_append_exactly : text_append)(text, size, event->text.text);
    if (event->type != SDL_KEYDOWN)
        return event->type == SDL_TEXTINPUT;
    SDL_Keysym key = event->key.keysym;
    bool control = key.mod & (KMOD_CTRL | KMOD_GUI);
    // On a Greek or Cyrillic layout no key is called V.
    bool is_v = key.sym == SDLK_v || (key.sym > SDLK_DELETE && key.scancode == SDL_SCANCODE_V);
    if ((control && is_v) || ((key.mod & KMOD_SHIFT) && key.sym == SDLK_INSERT))
        paste(text, size, exactly);
    else if (key.sym == SDLK_BACKSPACE && control)
        text[0] = '\0';
    else if (key.sym == SDLK_BACKSPACE)
        typing_rub_out(text);
    return key.sym == SDLK_BACKSPACE || (key.sym >= ' ' && !(key.sym & SDLK_SCANCODE_MASK));
}

bool text_field_handle_event(char *text, size_t size, const SDL_Event *event)
{
    return take_event(text, size, event, false);
}

bool typing_touch_exactly(char *text, size_t size, const SDL_Event *event)
{
    return take_event(text, size, event, true);
}
