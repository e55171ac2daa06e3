#include "dedicated/live_settings.h"

#include "dedicated/ban_file.h"
#include "dedicated/extra_stages.h"
#include "udp/udp_listener.h"

#include <string.h>

bool live_settings_load(LiveSettings *settings, const Config *config, FILE *log, Error *error)
{
    *settings = (LiveSettings){.started = config, .config = config, .content = content_load(error)};
    if (!settings->content)
        return false;
    settings->first_extra_stage = settings->content->stage_count;
    return (!config->password_file || password_read(config->password_file, &settings->password, error)) &&
           ban_file_read(config_ban_path(config).text, &settings->bans, error) &&
           (!config->stages || extra_stages_load(settings->content, config->stages, log, error));
}

void live_settings_free(LiveSettings *settings)
{
    config_free(&settings->reloaded);
    ban_list_free(&settings->bans);
    content_destroy(settings->content);
}

void live_settings_apply(const LiveSettings *settings, HostOptions *options, Link *udp)
{
    const Config *config = settings->config;
    options->name = config->name;
    options->motd = config->motd;
    options->password = settings->password.text;
    options->bans = &settings->bans;
    options->lowered_max_rooms = min_i32(config->max_rooms, options->max_rooms);
    options->max_per_address = config->max_per_address;
    options->max_brought_rooms = config->max_brought_rooms;
    bool by_default = config->max_per_address == 0;
    udp_limit_half_open(udp, by_default ? DEFAULT_MAX_PER_ADDRESS : config->max_per_address, by_default);
}

bool live_settings_can_change(const LiveSettings *settings, const Config *config, const char *name)
{
    static const char *const LIVE[] = {
        "name", "motd", "password-file", "ban-file", "stages", "max-per-address", "max-brought-rooms"};
    // The links' tables were sized at the start.
    if (strcmp(name, "max-rooms") == 0)
        return config->max_rooms <= settings->started->max_rooms;
    for (int i = 0; i < COUNT_OF(LIVE); i++) {
        if (strcmp(name, LIVE[i]) == 0)
            return true;
    }
    return false;
}
