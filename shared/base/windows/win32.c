#include "base/windows/win32.h"

#include "base/numbers.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

// A folder's path must leave room for a name of 8.3 characters.
enum { LONGEST_PLAIN_PATH = MAX_PATH - 13 };

wchar_t *wide_from_utf8(const char *text)
{
    int length = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = calloc((size_t)length + 1, sizeof *wide);
    if (wide)
        MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, length);
    return wide;
}

char *utf8_from_wide(const wchar_t *text)
{
    int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, NULL, 0, NULL, NULL);
    char *utf8 = calloc((size_t)size + 1, 1);
    if (utf8)
        WideCharToMultiByte(CP_UTF8, 0, text, -1, utf8, size, NULL, NULL);
    return utf8;
}

WidePath wide_path(const char *path)
{
    WidePath given;
    WidePath full;
    if (!MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path, -1, given.text, COUNT_OF(given.text)))
        return (WidePath){L""};
    DWORD length = GetFullPathNameW(given.text, COUNT_OF(full.text), full.text, NULL);
    if (length <= LONGEST_PLAIN_PATH || length + sizeof "\\\\?\\UNC" > COUNT_OF(full.text) ||
        full.text[2] == L'?')
        return given;
    bool on_network = full.text[0] == L'\\';
    swprintf(given.text, COUNT_OF(given.text), on_network ? L"\\\\?\\UNC%ls" : L"\\\\?\\%ls",
             full.text + on_network);
    return given;
}

Path path_from_wide(const wchar_t *wide)
{
    Path path;
    if (!WideCharToMultiByte(CP_UTF8, 0, wide, -1, path.text, sizeof path.text, NULL, NULL))
        return (Path){""};
    for (char *at = path.text; (at = strchr(at, '\\'));)
        *at = '/';
    if (strncmp(path.text, "//?/UNC/", strlen("//?/UNC/")) == 0)
        return path_format("//%s", path.text + strlen("//?/UNC/"));
    return strncmp(path.text, "//?/", strlen("//?/")) == 0 ? path_format("%s", path.text + strlen("//?/"))
                                                           : path;
}

bool fail_with_last_error(void)
{
    static const struct {
        DWORD code;
        int cause;
    } CAUSES[] = {
        {ERROR_FILE_NOT_FOUND, ENOENT},
        {ERROR_PATH_NOT_FOUND, ENOENT},
        {ERROR_INVALID_DRIVE, ENOENT},
        {ERROR_BAD_NETPATH, ENOENT},
        {ERROR_FILE_EXISTS, EEXIST},
        {ERROR_ALREADY_EXISTS, EEXIST},
        {ERROR_ACCESS_DENIED, EACCES},
        {ERROR_WRITE_PROTECT, EROFS},
        {ERROR_DISK_FULL, ENOSPC},
        {ERROR_HANDLE_DISK_FULL, ENOSPC},
        {ERROR_DIRECTORY, ENOTDIR},
        {ERROR_DIR_NOT_EMPTY, ENOTEMPTY},
        {ERROR_FILENAME_EXCED_RANGE, ENAMETOOLONG},
        {ERROR_NOT_ENOUGH_MEMORY, ENOMEM},
    };
    DWORD code = GetLastError();
    // Any other keeps its own number, negated, which strerror knows to look up.
    errno = -(int)code;
    for (int i = 0; i < COUNT_OF(CAUSES); i++) {
        if (CAUSES[i].code == code)
            errno = CAUSES[i].cause;
    }
    return false;
}

static DWORD disposition_of(int flags)
{
    if (flags & O_EXCL)
        return CREATE_NEW;
    if (flags & O_TRUNC)
        return CREATE_ALWAYS;
    return flags & O_CREAT ? OPEN_ALWAYS : OPEN_EXISTING;
}

int descriptor_open(const char *path, int flags, SECURITY_ATTRIBUTES *security)
{
    DWORD access = (flags & O_WRONLY ? 0 : GENERIC_READ) | (flags & (O_WRONLY | O_RDWR) ? GENERIC_WRITE : 0);
    DWORD attributes =
        flags & O_TEMPORARY ? FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE : FILE_ATTRIBUTE_NORMAL;
    HANDLE handle =
        CreateFileW(wide_path(path).text, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    security, disposition_of(flags), attributes, NULL);
    if (handle == INVALID_HANDLE_VALUE) {
        fail_with_last_error();
        return -1;
    }
    // A name such as "nul.tmj" is a device's in every folder, and so is taken.
    bool taken = (flags & O_EXCL) && GetFileType(handle) != FILE_TYPE_DISK;
    int descriptor = taken ? -1 : _open_osfhandle((intptr_t)handle, flags & O_APPEND);
    if (descriptor < 0) {
        CloseHandle(handle);
        errno = taken ? EEXIST : EMFILE;
    }
    return descriptor;
}

FILE *descriptor_stream(int descriptor, const char *mode)
{
    FILE *file = descriptor < 0 ? NULL : _fdopen(descriptor, mode);
    if (!file && descriptor >= 0)
        _close(descriptor);
    return file;
}

HANDLE descriptor_handle(int descriptor)
{
    return (HANDLE)_get_osfhandle(descriptor);
}
