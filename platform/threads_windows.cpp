/// Takes the place of the C++ runtime's function, so that no thread_local is destroyed. MinGW frees a thread's
/// variables before it runs their destructors, which now and then crashes as the thread ends. Ours are all scratch
/// memory, which a thread that ends now leaves behind.
extern "C" int __cxa_thread_atexit(void (*)(void*), void*, void*) {
    return 0;
}
