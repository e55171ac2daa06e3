#include "draw/visual_options.h"

#include "base/numbers.h"
#include "base/translation.h"
#include "draw/stage_text.h"

#include <SDL.h>
#include <string.h>

// The shipped stages name the keys outright, and cannot change without changing their hashes.
static const char *translate_with_placeholders(const VisualOptions *options, const char *english)
{
    static const struct {
        const char *written, *with_keys, *toggled;
    } TUTORIAL_SIGNS[] = {
        {"Arrows: run", .with_keys = TR_LATER("{run}: run")},
        {"Up: jump", .with_keys = TR_LATER("{jump}: jump")},
        {"Hold Up: jump higher", .with_keys = TR_LATER("Hold {jump}: jump higher")},
        {"Space: swing", .with_keys = TR_LATER("{attack}: swing")},
        {"2: sling\n1: parasol", .with_keys = TR_LATER("{sling}: sling\n{parasol}: parasol")},
        {"Keep Up held: glide", TR_LATER("Keep {jump} held: glide"),
         TR_LATER("In the air,\n{jump} again: glide")},
        {"Down + Up: drop through", .with_keys = TR_LATER("{duck} + {jump}: drop through")},
        {"In the air,\nDown + Space: bounce",
         .with_keys = TR_LATER("In the air,\n{duck} + {attack}: bounce")},
    };
    for (int i = 0; i < COUNT_OF(TUTORIAL_SIGNS); i++)
        if (strcmp(TUTORIAL_SIGNS[i].written, english) == 0)
            return TR(options->glide_toggles && TUTORIAL_SIGNS[i].toggled ? TUTORIAL_SIGNS[i].toggled
                                                                          : TUTORIAL_SIGNS[i].with_keys);
    return stage_text(english);
}

SignText sign_text_localise(const VisualOptions *options, const char *english)
{
    static const struct {
        const char *placeholder, *shipped;
    } KEYS[SIGN_KEY_COUNT] = {{"{run}", "◀ ▶"},   {"{jump}", "▲"},    {"{duck}", "▼"}, {"{attack}", "Space"},
                              {"{use}", "Enter"}, {"{parasol}", "1"}, {"{sling}", "2"}};
    const char *rest = translate_with_placeholders(options, english);
    char filled[sizeof(SignText) + sizeof options->keys[0]];
    size_t used = 0;
    while (*rest && used < sizeof(SignText)) {
        int key = 0;
        while (key < SIGN_KEY_COUNT &&
               strncmp(rest, KEYS[key].placeholder, strlen(KEYS[key].placeholder)) != 0)
            key++;
        if (key == SIGN_KEY_COUNT) {
            filled[used++] = *rest++;
            continue;
        }
        used +=
            SDL_utf8strlcpy(filled + used, options->keys[key][0] ? options->keys[key] : TR(KEYS[key].shipped),
                            sizeof options->keys[0]);
        rest += strlen(KEYS[key].placeholder);
    }
    filled[used] = '\0';
    SignText result;
    SDL_utf8strlcpy(result.text, filled, sizeof result.text);
    return result;
}
