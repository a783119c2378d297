// bcryptprimitives.dll, which Rust's standard library loads and Wine 8 lacks. As it lives inside the game, it also
// stands in for Explorer: it drops on the window whatever path the file FANGGE_DROP comes to hold, in UTF-16.

#include <windows.h>
#include <shlobj.h>
#include <stdio.h>

BOOLEAN WINAPI SystemFunction036(void *bytes, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *bytes, SIZE_T length) {
  return SystemFunction036(bytes, length);
}

static DWORD WINAPI drop_when_asked(void *request) {
  for (;; Sleep(50)) {
    FILE *file = fopen(request, "rb");
    if (!file) continue;
    DROPFILES *drop = GlobalAlloc(GPTR, sizeof *drop + 4096);
    drop->pFiles = sizeof *drop;
    drop->fWide = TRUE;
    fread(drop + 1, 1, 4092, file);
    fclose(file);
    remove(request);
    PostMessageW(FindWindowA("MINIQUADAPP", NULL), WM_DROPFILES, (WPARAM)drop, 0);
  }
  return 0;
}

BOOL WINAPI DllMain(HINSTANCE library, DWORD reason, void *reserved) {
  char *request = getenv("FANGGE_DROP");
  if (reason == DLL_PROCESS_ATTACH && request) CreateThread(NULL, 0, drop_when_asked, request, 0, NULL);
  return TRUE;
}
