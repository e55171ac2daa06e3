#include "screens/typing.h"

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

void typing_append(char *text, size_t size, const char *more)
{
    size_t length = strlen(text);
    while (*more) {
        size_t letter = typing_letter_size(more);
        if (length + letter >= size)
            break;
        if (!SDL_iscntrl((unsigned char)*more) && (length > 0 || *more != ' ')) {
            memcpy(text + length, more, letter);
            length += letter;
        }
        more += letter;
    }
    text[length] = '\0';
}

void typing_trim(char *text)
{
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' '; length--)
        text[length - 1] = '\0';
}

void typing_rub_out(char *text)
{
    size_t length = strlen(text);
    while (length > 0 && continues_letter(text[--length])) {
    }
    text[length] = '\0';
}

bool typing_touch(char *text, size_t size, const SDL_Event *event)
{
    if (event->type == SDL_TEXTINPUT)
        typing_append(text, size, event->text.text);
    if (event->type != SDL_KEYDOWN)
        return event->type == SDL_TEXTINPUT;
    SDL_Keysym key = event->key.keysym;
    bool control = key.mod & (KMOD_CTRL | KMOD_GUI);
    if ((control && key.sym == SDLK_v) || ((key.mod & KMOD_SHIFT) && key.sym == SDLK_INSERT)) {
        char *pasted = SDL_GetClipboardText();
        typing_append(text, size, pasted);
        typing_trim(text);
        SDL_free(pasted);
    } else if (key.sym == SDLK_BACKSPACE && control) {
        text[0] = '\0';
    } else if (key.sym == SDLK_BACKSPACE) {
        typing_rub_out(text);
    }
    return key.sym >= ' ' && !(key.sym & SDLK_SCANCODE_MASK);
}
