// SPDX-License-Identifier: GPL-2.0 OR MIT
/* /dev/gpiomem, which Debian's kernel lacks: a character device that can do nothing but map the GPIO block's page. */
#include <linux/fs.h>
#include <linux/miscdevice.h>
#include <linux/mm.h>
#include <linux/module.h>

#define GPIO_ADDRESS 0x3f200000

static int map(struct file *file, struct vm_area_struct *area)
{
	area->vm_page_prot = pgprot_noncached(area->vm_page_prot);
	return vm_iomap_memory(area, GPIO_ADDRESS, PAGE_SIZE);
}

static const struct file_operations operations = { .owner = THIS_MODULE, .mmap = map };
static struct miscdevice device = { .minor = MISC_DYNAMIC_MINOR, .name = "gpiomem", .fops = &operations };

module_misc_device(device);
MODULE_DESCRIPTION("Maps the GPIO registers");
MODULE_LICENSE("Dual MIT/GPL");
