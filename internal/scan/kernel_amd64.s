//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Both kernels scan 32 bytes at a time. So as not to read past the string, the
// last block overlaps the one before it, and fewer than 32 bytes are loaded as
// two overlapping halves.
//
//	SI   the string           Y0   the block
//	DI   the block's index    Y1   the bytes before the block's bytes
//	DX   the string's length  Y2   each byte's bit in its row
//	R8   the last block       Y3   the same, cleared for barred bytes
//	Y8   zero                 Y9   0x0F in every byte
//	Y10  rowBits              Y11  the lead byte
//	Y12  the barred rows      Y13-Y15  member rows

// rowBits maps the high half of a byte to its bit in a row.
DATA rowBits<>+0(SB)/8, $0x8040201008040201
DATA rowBits<>+8(SB)/8, $0
GLOBL rowBits<>(SB), RODATA|NOPTR, $16

DATA lowHalf<>+0(SB)/4, $0x0F0F0F0F
GLOBL lowHalf<>(SB), RODATA|NOPTR, $4

// SETUP loads the constants, with the lead and barred rows of the class at
// offset class from AX.
#define SETUP(class) \
	VPXOR          X8, X8, X8                   \
	VPBROADCASTD   lowHalf<>(SB), Y9            \
	VBROADCASTI128 rowBits<>(SB), Y10           \
	VPBROADCASTB   (class+Class_lead)(AX), Y11  \
	VBROADCASTI128 (class+Class_barred)(AX), Y12

#define LOAD_BLOCK \
	VMOVDQU (SI)(DI*1), Y0 \
	VMOVDQU -1(SI)(DI*1), Y1

#define LOAD_HALVES \
	VMOVDQU     (SI)(DI*1), X0             \
	VINSERTI128 $1, -16(SI)(DX*1), Y0, Y0  \
	VMOVDQU     -1(SI)(DI*1), X1           \
	VINSERTI128 $1, -17(SI)(DX*1), Y1, Y1

// BITS computes Y2 and Y3 from Y0 and Y1.
#define BITS \
	VPSRLW   $4, Y0, Y2  \
	VPAND    Y9, Y2, Y2  \
	VPSHUFB  Y2, Y10, Y2 \
	VPCMPEQB Y11, Y1, Y1 \
	VPSHUFB  Y0, Y12, Y3 \
	VPAND    Y1, Y3, Y3  \
	VPANDN   Y2, Y3, Y3

// FIRST sets result to the position of the first byte whose bit is missing
// from its row. If there is none it sets result to 32, and the carry flag.
#define FIRST(rows, bits, result) \
	VPSHUFB   Y0, rows, Y4 \
	VPAND     bits, Y4, Y4 \
	VPCMPEQB  Y8, Y4, Y4   \
	VPMOVMSKB Y4, result   \
	TZCNTL    result, result

// INDEX turns a position within the two halves into an index in the string.
#define INDEX(position) \
	LEAQ    (DI)(position*1), R9     \
	CMPQ    position, $16            \
	LEAQ    -32(DX)(position*1), position \
	CMOVQLT R9, position

// NEXT advances DI to the next block, or jumps to done after the last.
#define NEXT(done) \
	CMPQ    DI, R8  \
	JEQ     done    \
	ADDQ    $32, DI \
	CMPQ    DI, R8  \
	CMOVQGT R8, DI

// func runEndVector(c *Class, s string, i int) int
TEXT ·runEndVector(SB), NOSPLIT, $0-40
	MOVQ c+0(FP), AX
	MOVQ s_base+8(FP), SI
	MOVQ s_len+16(FP), DX
	MOVQ i+24(FP), DI
	SETUP(0)
	VBROADCASTI128 Class_members(AX), Y13
	LEAQ -32(DX), R8
	CMPQ DI, R8
	JGT  halves

block:
	LOAD_BLOCK
	BITS
	FIRST(Y13, Y3, AX)
	JCC found
	NEXT(found)
	JMP block

found:
	ADDQ DI, AX

done:
	MOVQ AX, ret+32(FP)
	VZEROUPPER
	RET

halves:
	LOAD_HALVES
	BITS
	FIRST(Y13, Y3, AX)
	INDEX(AX)
	JMP done

// func ends(n *Nest, s string, from int) (inner, middle, outer int)
TEXT ·ends(SB), NOSPLIT, $0-56
	MOVQ n+0(FP), AX
	MOVQ s_base+8(FP), SI
	MOVQ s_len+16(FP), DX
	MOVQ from+24(FP), DI
	LEAQ const_minVector(DI), R8
	CMPQ R8, DX
	JGT  portable
	CMPB ·useVector(SB), $0
	JEQ  portable
	SETUP(Nest_middle)
	VBROADCASTI128 (Nest_inner+Class_members)(AX), Y13
	VBROADCASTI128 (Nest_middle+Class_members)(AX), Y14
	VBROADCASTI128 (Nest_outer+Class_members)(AX), Y15
	LEAQ -32(DX), R8
	CMPQ DI, R8
	JGT  halves

	// An inner run that fills the first block is rare, so the loop leaves it out.
	LOAD_BLOCK
	BITS
	FIRST(Y13, Y3, AX)
	JCS  long
	ADDQ DI, AX
	FIRST(Y14, Y3, BX)
	ADDQ DI, BX
	FIRST(Y15, Y2, CX)
	JCC  found

block:
	NEXT(found)
	LOAD_BLOCK
	BITS
	FIRST(Y14, Y3, R9)
	ADDQ    DI, R9
	CMPQ    BX, DI // the middle run goes on only if it reached this block
	CMOVQGE R9, BX
	FIRST(Y15, Y2, CX)
	JCS     block

found:
	ADDQ DI, CX

done:
	MOVQ AX, inner+32(FP)
	MOVQ BX, middle+40(FP)
	MOVQ CX, outer+48(FP)
	VZEROUPPER
	RET

halves:
	LOAD_HALVES
	BITS
	FIRST(Y13, Y3, AX)
	FIRST(Y14, Y3, BX)
	FIRST(Y15, Y2, CX)
	INDEX(AX)
	INDEX(BX)
	INDEX(CX)
	JMP done

long:
	VZEROUPPER

portable:
	JMP ·endsInTurn(SB)
