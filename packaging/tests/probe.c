/* What wine.py can only do from inside Windows. */
#define COBJMACROS
#include <windows.h>
#include <shlobj.h>
#include <stdio.h>

static void write_line(FILE *file, const wchar_t *text) {
    char bytes[4096] = "";
    WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes, sizeof bytes, NULL, NULL);
    fprintf(file, "%s\n", bytes);
    fflush(file);
}

/* Stands in for the default browser. */
static int browse(const wchar_t *log, const wchar_t *address) {
    FILE *file = _wfopen(log, L"ab");
    if (!file) return 1;
    write_line(file, address);
    return fclose(file);
}

/* Prints a shortcut's program and arguments. Wine's GetPath loses letters outside the ANSI code page. */
static int shortcut(const wchar_t *path) {
    IShellLinkW *link;
    IPersistFile *file;
    LPITEMIDLIST item;
    wchar_t program[MAX_PATH], arguments[MAX_PATH];
    if (FAILED(CoInitialize(NULL))
        || FAILED(CoCreateInstance(&CLSID_ShellLink, NULL, CLSCTX_INPROC_SERVER, &IID_IShellLinkW, (void **)&link))
        || FAILED(IShellLinkW_QueryInterface(link, &IID_IPersistFile, (void **)&file))
        || FAILED(IPersistFile_Load(file, path, STGM_READ))
        || FAILED(IShellLinkW_GetIDList(link, &item))
        || !SHGetPathFromIDListW(item, program)
        || FAILED(IShellLinkW_GetArguments(link, arguments, MAX_PATH)))
        return 1;
    write_line(stdout, program);
    write_line(stdout, arguments);
    return 0;
}

/* Keeps a file open, as a viewer would, until standard input ends. */
static int hold(const wchar_t *path) {
    if (CreateFileW(path, GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE) return 1;
    write_line(stdout, L"held");
    getchar();
    return 0;
}

/* Runs a command line as Windows would: with no quotes added, and without the TZ that gives Wine its time zone. */
static int run(wchar_t *command, DWORD flags) {
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION process;
    DWORD code = 1;
    SetEnvironmentVariableW(L"TZ", NULL);
    if (!CreateProcessW(NULL, command, NULL, NULL, !flags, flags, NULL, NULL, &startup, &process)) return 1;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &code);
    return (int)code;
}

/* As its cross would. */
static int close_console(void) {
    HWND window = FindWindowW(L"WineConsoleClass", NULL);
    return !(window && PostMessageW(window, WM_CLOSE, 0, 0));
}

int wmain(int count, wchar_t **arguments) {
    if (count == 4 && !wcscmp(arguments[1], L"browse")) return browse(arguments[2], arguments[3]);
    if (count == 3 && !wcscmp(arguments[1], L"shortcut")) return shortcut(arguments[2]);
    if (count == 3 && !wcscmp(arguments[1], L"hold")) return hold(arguments[2]);
    if (count == 3 && !wcscmp(arguments[1], L"run")) return run(arguments[2], 0);
    if (count == 3 && !wcscmp(arguments[1], L"click")) return run(arguments[2], CREATE_NEW_CONSOLE);
    if (count == 2 && !wcscmp(arguments[1], L"close")) return close_console();
    return 2;
}
