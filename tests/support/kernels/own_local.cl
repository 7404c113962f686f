kernel void share(global int* out, local int* given)
{
    volatile local int own[1024];
    own[get_local_id(0)] = 1;
    *given = 2;
    barrier(CLK_LOCAL_MEM_FENCE);
    *out = own[get_group_id(0)] + *given;
}
