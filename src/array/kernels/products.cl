R"CL(
// What the kernels of a product of matrices share. A side that is packed lies in panels, [matrix][panel][depth][width],
// whose depth is filled up with zeros. So the kernel that multiplies reads whole vectors in order, whatever the view.
//
// The depth is cut into `splits`, and a part is one split of one matrix. A matrix that all products share has the
// stride 0. ELEMENT is given each product, at its column and at its row among those of all parts. With REDUCTIONS it
// gives their terms, and a Part is written for each row and segment of the columns; else it gives the RESULT.

typedef VALUE Value;
#define GIVEN(k) product
)CL"
