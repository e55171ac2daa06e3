// The server's settings: its flags, and the INI file that has the same names.
#pragma once

#include "base/error.h"
#include "base/files.h"
#include "base/paths.h"

#include <stdint.h>
#include <stdio.h>

#define SERVER_PROGRAM "matinee-server"

enum { CONFIG_SETTING_COUNT = 19 };

// A text is NULL if it is not set.
typedef struct {
    const char *bind, *name, *password_file, *key_file, *stages, *record, *metrics, *report;
    const char *motd, *control, *ban_file;
    const char *public_url, *trusted_proxy;
    bool web;
    int32_t port, max_rooms, max_brought_rooms;
    int32_t max_per_address; // 0 if it is not set
    double quit_after;       // below 0 for never

    // Only flags set these.
    const char *file, *check, *verify, *command;
    bool print_config;

    int argc;
    char **argv;
    Blob texts[CONFIG_SETTING_COUNT]; // those that came from the file
} Config;

// The flags, over the file that they name, over the defaults. Returns as flags_parse does.
// Call config_free either way.
bool config_parse(Config *config, int argc, char **argv, int *status);
// The same flags as `started`, over their file as it is now. Call config_free either way.
bool config_read_again(const Config *started, Config *config, Error *error);
void config_free(Config *config);
// As a file that reads back to the same settings. It opens none of the files that they name.
void config_print(const Config *config, FILE *out);

// `ban_file`, or the default.
Path config_ban_path(const Config *config);
// `index` is below CONFIG_SETTING_COUNT.
const char *config_setting_name(int index);
bool config_setting_differs(const Config *a, const Config *b, int index);
