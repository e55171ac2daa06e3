#include "screens/main_menu/menu_state.h"

#include <assert.h>

Page main_menu_page(const MainMenu *main_menu)
{
    return main_menu->stack[main_menu->depth].page;
}

bool main_menu_came_through(const MainMenu *main_menu, Page page)
{
    for (int depth = 0; depth <= main_menu->depth; depth++)
        if (main_menu->stack[depth].page == page)
            return true;
    return false;
}

bool main_menu_is_modal(const MainMenu *main_menu)
{
    static const bool MODAL[PAGE_COUNT] = {
        [PAGE_ERROR] = true,    [PAGE_NOTICE] = true,      [PAGE_SLOT] = true,      [PAGE_CONNECTING] = true,
        [PAGE_PASSWORD] = true, [PAGE_KEY_CHANGED] = true, [PAGE_NO_ANSWER] = true, [PAGE_ROLE_TAKEN] = true,
    };
    return MODAL[main_menu_page(main_menu)];
}

void main_menu_push_page(MainMenu *main_menu, Page page)
{
    if (!main_menu_is_modal(main_menu))
        main_menu->depth++;
    assert(main_menu->depth < PAGE_STACK_CAP);
    main_menu->stack[main_menu->depth] = (OpenPage){.page = page};
    main_menu->typing = (MenuTyping){0};
}

void main_menu_pop_page(MainMenu *main_menu)
{
    main_menu->depth = max_i32(0, main_menu->depth - 1);
}

void main_menu_show_error(MainMenu *main_menu, const char *message)
{
    JoinError error = {.kind = JOIN_ERROR_OTHER};
    error_set(&error.message, "%s", message);
    main_menu_show_join_error(main_menu, &error);
}

static Page page_for_error(JoinErrorKind kind)
{
    switch (kind) {
    case JOIN_ERROR_NEEDS_PASSWORD:
    case JOIN_ERROR_WRONG_PASSWORD:
        return PAGE_PASSWORD;
    case JOIN_ERROR_KEY_CHANGED:
        return PAGE_KEY_CHANGED;
    case JOIN_ERROR_NO_ANSWER:
        return PAGE_NO_ANSWER;
    case JOIN_ERROR_SEAT_TAKEN:
        return PAGE_ROLE_TAKEN;
    default:
        return PAGE_ERROR;
    }
}

void main_menu_show_join_error(MainMenu *main_menu, const JoinError *error)
{
    Page page = page_for_error(error->kind);
    main_menu->error = *error;
    if (page == PAGE_PASSWORD)
        main_menu->server.trust.password[0] = '\0';
    main_menu_push_page(main_menu, page);
}

void main_menu_launch(MainMenu *main_menu, const LaunchOptions *launch)
{
    main_menu->launch = *launch;
    // Another copy of the game may have taken a free slot since the menu opened.
    player_progress_load(&main_menu->progress, main_menu->content, &main_menu->notices);
    // In a lobby, the slot is settled when the show is chosen.
    if (player_progress_assign_slot(&main_menu->progress, &main_menu->launch) || launch->in_lobby)
        main_menu->result = MAIN_MENU_LAUNCH;
    else
        main_menu_push_page(main_menu, PAGE_SLOT);
}

void main_menu_query_server(MainMenu *main_menu)
{
    main_menu_cancel_query(main_menu);
    main_menu->server.joining = main_menu->server.downloading = false;
    main_menu_push_page(main_menu, PAGE_CONNECTING);
}

void main_menu_cancel_query(MainMenu *main_menu)
{
    background_query_destroy(main_menu->server.query);
    main_menu->server.query = NULL;
}

void main_menu_retry_server(MainMenu *main_menu)
{
    if (main_menu->server.joining) {
        main_menu->launch.trust = main_menu->server.trust;
        main_menu->result = MAIN_MENU_LAUNCH;
    } else {
        main_menu_query_server(main_menu);
    }
}
