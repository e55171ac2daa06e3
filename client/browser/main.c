// The game in a browser. The page calls these functions, where client/main.c has a loop.
#include "base/page.h"
#include "base/translation.h"
#include "net/join_target.h"
#include "screens/app/app.h"
#include "settings/settings_file.h"

#include <string.h>

// The page reads this file, and removes it to ask again: see --status.
#define STATUS_FILE "/tmp/status.json"

// Global, because the page's calls have no context.
static App *app;
static InvitationLink shown_link;

static bool has_invitation(const char *link)
{
    const char *fragment = strchr(link, '#');
    return fragment && fragment[1];
}

// A page that a game server serves knows that server, whether or not it is to join a room there at once.
static bool read_link(const char *link, bool served, bool watches, CommandLine *flags, Error *error)
{
    bool joins = has_invitation(link);
    const char *arguments[] = {"matinee", "--status", STATUS_FILE, "--join", link, "--as", "audience"};
    int count = !served && !joins ? 3 : joins && watches ? 7 : 5;
    JoinTarget target = join_target_read(count > 3 ? link : "");
    int status = 0;
    if (target.problem.text[0])
        return error_set(error, "%s", target.problem.text);
    if (!command_line_parse(count, (char **)arguments, flags, &status))
        return error_set(error, TR("This link cannot be used: %s"), link);
    flags->starts_session = joins;
    flags->launch.in_lobby = true;
    return true;
}

// `link` is the page's own address. False once it has called page_fail.
bool browser_start(const char *link, bool served, bool watches)
{
    settings_apply_language_of_file(path_player_config("settings.ini").text);
    CommandLine flags;
    Error error = {0};
    app = read_link(link, served, watches, &flags, &error) ? app_open(&flags, NULL, &error) : NULL;
    if (!app)
        page_fail(error.text);
    return app != NULL;
}

// False once it has called page_fail.
bool browser_frame(bool hidden)
{
    Error error = {0};
    app_set_away(app, hidden);
    if (app_frame(app, clock_now(), &error) == APP_FAILED) {
        page_fail(error.text);
        return false;
    }
    InvitationLink link = app_link_to_return_by(app);
    if (strcmp(link.text, shown_link.text) != 0)
        page_show_link(link.text);
    shown_link = link;
    return true;
}

// ---- The clipboard. SDL has none in a browser, and only keeps the text for itself.

bool browser_is_typing(void)
{
    return SDL_IsTextInputActive();
}

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's --wrap names these
int __real_SDL_SetClipboardText(const char *text);

int __wrap_SDL_SetClipboardText(const char *text)
{
    return page_copy(text) ? 0 : SDL_SetError("the browser did not allow it");
}

// A page learns what is on the clipboard only after the keys that paste, so it sends those keys again.
void browser_paste(const char *text)
{
    __real_SDL_SetClipboardText(text);
    SDL_Keysym paste = {.scancode = SDL_SCANCODE_V, .sym = SDLK_v, .mod = KMOD_LCTRL};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .state = SDL_PRESSED, .keysym = paste}});
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .state = SDL_RELEASED, .keysym = paste}});
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
