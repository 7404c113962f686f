// A LAPACK whose iterations in float32 do not converge. All else is found in OpenBLAS, which it links to.

namespace {

// A size of -1 only asks for the workspace.
void giveUp(float* space, const int* size, int* info)
{
    *space = 1;
    *info = *size == -1 ? 0 : 1;
}

} // namespace

using Any = void*;

extern "C" {

void ssyevd_(Any, Any, Any, Any, Any, Any, float* space, const int* size, Any, Any, int* info)
{
    giveUp(space, size, info);
}

void sgeev_(Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, float* space, const int* size, int* info)
{
    giveUp(space, size, info);
}

void sgesdd_(Any, Any, Any, Any, Any, Any, Any, Any, Any, Any, float* space, const int* size, Any, int* info)
{
    giveUp(space, size, info);
}
}
