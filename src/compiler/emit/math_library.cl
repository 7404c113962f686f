R"CL(
//== vector_exp_float
// The sections of this file stand in for a CPU driver's functions, which it calls for one number at a time. They have
// no branch and no table, so that a loop around them is vectorised, and they keep to OpenCL's bounds on errors.
float vector_exp_float(float x)
{
    return exp(x);
}
)CL"
